boot-too-old = Ce navigateur est trop ancien pour ce solitaire. Il faut au moins Safari 16.4, Chrome 108 ou Firefox 121.
boot-rule-goal = Montez toutes les cartes sur les fondations, par famille, de l’as au roi.
boot-rule-build = Dans les colonnes, une carte se pose sur une carte de valeur juste supérieure.
boot-rule-play = Touchez une carte pour la déplacer. Si plus rien ne bouge, touchez la pioche.

offline-preparing = Préparation du jeu hors ligne…
offline-ready = Prêt pour jouer hors ligne.
offline-after-reload = Prêt pour jouer hors ligne une fois cette page rechargée.
offline-failed = Pas prêt pour jouer hors ligne : certains fichiers n’ont pas pu être téléchargés ou stockés.
offline-unavailable = Le jeu hors ligne n’est pas disponible dans ce navigateur, ou à cette adresse.
offline-moved = Le jeu a changé d’adresse, et vos parties enregistrées ne le suivent pas d’elles-mêmes. Exportez-les ici, puis importez-les là-bas.
offline-replaced = Le jeu n’est plus à cette adresse et ne s’y ouvrira plus. Exportez vos parties avant de le fermer.
offline-follow = Aller à la nouvelle adresse
notices-link = Licences des bibliothèques utilisées

language-no-answer = Cette langue n’a pas pu être chargée. Vérifiez votre connexion.
language-refused = Cette langue n’a pas pu être chargée. Le jeu a peut-être été mis à jour : rechargez, puis choisissez-la de nouveau.

apple-in-safari = Safari peut effacer vos parties après une semaine sans visite. Ajouté à l’écran d’accueil, le jeu les conserve, mais démarre sans aucune : exportez ici, puis importez là-bas.
apple-in-app = Cette app garde ses parties à part de celles de Safari. Pour récupérer ces dernières, exportez dans Safari et importez ici.
export-prepared = Le fichier est prêt. Appuyez de nouveau sur Exporter pour l’enregistrer.
