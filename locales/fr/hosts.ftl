boot-too-old = Ce navigateur est trop ancien pour ce solitaire. Il faut au moins Safari 16.4, Chrome 108 ou Firefox 121.

offline-preparing = Préparation du jeu hors ligne…
offline-ready = Prêt pour jouer hors ligne.
offline-after-reload = Prêt pour jouer hors ligne une fois cette page rechargée.
offline-failed = Pas prêt pour jouer hors ligne : certains fichiers n’ont pas pu être téléchargés ou stockés.
offline-unavailable = Le jeu hors ligne n’est pas disponible dans ce navigateur, ou à cette adresse.

apple-in-safari = Safari peut effacer vos parties après une semaine sans visite. Ajouté à l’écran d’accueil, le jeu les conserve, mais démarre sans aucune : exportez ici, puis importez là-bas.
apple-in-app = Cette app garde ses parties à part de celles de Safari. Pour récupérer ces dernières, exportez dans Safari et importez ici.
export-prepared = Le fichier est prêt. Appuyez de nouveau sur Exporter pour l’enregistrer.
