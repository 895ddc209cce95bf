pile-column =
    { $form ->
        [from] de la colonne { $number }
        [to] vers la colonne { $number }
       *[other] colonne { $number }
    }
pile-stock =
    { $form ->
        [from] de la pioche
        [to] vers la pioche
       *[other] pioche
    }
pile-waste =
    { $form ->
        [from] de la défausse
        [to] vers la défausse
       *[other] défausse
    }
pile-foundation =
    { $form ->
        [from] d’une fondation
        [to] vers une fondation
       *[other] fondation
    } de { $suit ->
        [clubs] trèfle
        [spades] pique
        [hearts] cœur
       *[diamonds] carreau
    }

move-choose = { FORM($card, "subject") } peut aller { $places }.
move-choose-alike = { FORM($card, "subject") } peut aller { $places } : touchez la place voulue.
move-onto = sur { FORM($parent, "definite") }
move-to-space = dans une colonne vide
move-home = sur une fondation
move-to-pile = { FORM($to, "to") }
notice-unfinished = Vous avez une partie en cours : { $deal }.
notice-can-finish = Toutes les cartes peuvent monter.
notice-new-deal = Nouvelle donne.
notice-played-before = Vous avez déjà joué cette donne.
notice-restarted = Partie recommencée.
notice-invited-review = Ce lien analyse une autre partie de cette donne. L’ouvrir compte comme une aide pour la vôtre.
notice-invited-replay = Ce lien rejoue une partie de cette donne. La regarder compte comme une aide pour la vôtre.
notice-seen-before = Vous avez vu des coups de cette donne : une victoire comptera comme aidée.
notice-too-many-moves = Un lien ne contient que { $count } coups : cette partie ne peut pas être partagée avec les siens.
notice-link-copied = Lien copié. Envoyez-le à vos amis.

moved-card = { FORM($card, "subject") } passe { FORM($from, "from") } { FORM($to, "to") }.
moved-uncovering = { FORM($card, "subject") } passe { FORM($from, "from") } { FORM($to, "to") } et découvre { FORM($uncovered, "definite") }.
moved-drew = Carte piochée : { $card }.
moved-row = Rangée distribuée.
moved-by-itself = Montée automatique : { $cards }.
moved-more = Puis encore { count-moves }.
spoken-deal = { $deal }.
spoken-undone = Annulé : { $report }
spoken-restart-undone = Annulé : le retour au début.
spoken-selection-cleared = Sélection annulée.
board-pile =
    { $count ->
        [0] { $pile }, vide
        [one] { $pile }, { $count } carte
       *[other] { $pile }, { $count } cartes
    }

board-empty = Vide
board-draw = Piocher
board-cards-left =
    { $count ->
        [one] { $count } carte restante
       *[other] { $count } cartes restantes
    }
board-under =
    { $count ->
        [one] sous { $count } carte
       *[other] sous { $count } cartes
    }
board-selected = carte sélectionnée
board-destination = destination possible

refused-stock-empty = La pioche est vide, et elle ne sert qu’une fois.
refused-no-card = Il n’y a là aucune carte à déplacer.
refused-face-down = Les cartes de la pioche doivent d’abord être piochées.
refused-buried = Seule la carte du dessus de cette pile peut être jouée.
refused-covered = Cette carte est recouverte, et les cartes se déplacent une à une.
refused-not-a-run = Seule une suite descendante de couleurs alternées se déplace d’un bloc.
refused-too-few-spaces =
    { $needed ->
        [one] Les cartes se déplacent une à une : une suite de { $cards } demande { $needed } colonne vide en réserve.
       *[other] Les cartes se déplacent une à une : une suite de { $cards } demande { $needed } colonnes vides en réserve.
    }
refused-same-column = La carte est déjà dans cette colonne.
refused-does-not-build = { FORM($parent, "subject") } accepte seulement { $needed }.
refused-on-ace = Rien ne se pose sur un as.
refused-needs-king = Seul un roi peut occuper une colonne vide.
refused-needs-king-for-now = Seul un roi peut occuper une colonne vide tant qu’il reste des cartes à piocher.
refused-no-foundation = { FORM($card, "subject") } a besoin d’une fondation montée { FORM($rank, "up-to") }.
refused-no-empty-foundation = Un as a besoin d’une fondation vide.
refused-group-home = Les cartes montent une à une sur les fondations.
refused-no-take-back = Dans ce jeu, les cartes restent sur les fondations.
refused-not-home = { FORM($card, "subject") } n’est pas au sommet d’une fondation.
refused-already-home = Cette carte est déjà sur une fondation.
refused-not-a-destination = On ne pose de cartes ni sur la pioche ni sur la défausse.
refused-nowhere = { FORM($card, "subject") } ne peut aller nulle part : il lui faut { $needed }.
refused-nowhere-for-king = { FORM($card, "subject") } ne peut aller nulle part : il lui faut une colonne vide.
refused-several = Cette carte peut aller à plusieurs endroits : choisissez-en un.
refused-other = Ce coup n’est pas permis.

tip-alternating = Touchez une carte pour la déplacer. { FORM($card, "subject") } va sur { FORM($parent, "definite") } : un de moins, autre couleur.
tip-in-suit = Touchez une carte pour la déplacer. { FORM($card, "subject") } va sur { FORM($parent, "definite") } : un de moins, même famille.
tip-home = Touchez une carte pour la déplacer. { FORM($card, "subject") } peut monter sur une fondation.
tip-space = Touchez une carte pour la déplacer. { FORM($card, "subject") } peut aller dans une colonne vide.
tip-no-move = Touchez une carte pour la déplacer. Aucune ne peut encore bouger : touchez la pioche, face cachée.
tip-foundations = Pour gagner, montez chaque fondation de l’as au roi.
tip-draw = Touchez la pioche pour tirer une carte. Elle ne sert qu’une fois.
tip-row = Touchez la pioche pour distribuer une carte sur chaque colonne.
tip-hints = Besoin d’aide ? « Indice » montre un bon coup, et « Annuler » est illimité.
tip-games = Touchez le nom en haut pour d’autres jeux, et « Du jour » pour la donne du jour.
tip-light = Le voyant indique si vous pouvez encore gagner. Comme les indices, il connaît l’ordre de la pioche.
tip-rule-set =
    { $game ->
       *[triangle] Deux paquets, donc deux fondations par famille. Les suites bougent d’un bloc ; seuls les rois vont en colonne vide.
        [triangle-one-deck] Les suites de couleurs alternées bougent d’un bloc. Seuls les rois vont en colonne vide.
        [triangle-classic] Ici, la pioche distribue une carte sur chaque colonne, et les cartes peuvent revenir des fondations.
        [darwin] À Darwin, empilez en descendant par famille, une carte à la fois. Toute carte peut aller en colonne vide.
        [darwin-classic] Ici, toute carte bouge avec ce qui la recouvre. Tant que dure la pioche, seuls les rois vont en colonne vide.
    }

tool-hint = Indice
tool-undo = Annuler
tool-redo = Rétablir
tool-new-deal = Autre donne
tool-restart = Rejouer
tool-today = Du jour
tool-share = Partager
tool-rules = Règles
tool-menu = Menu
tool-pause = Pause
tools-of-moves = Coups
tools-of-games = Partie
header-not-saved = Non enregistré
board-waste = Défausse : { $count }
tally-waste = Défausse, depuis le dessus
board-scroll = Faire défiler les longues colonnes
paused-title = En pause
paused-explained = Le chrono est arrêté et les cartes sont cachées.
paused-resume = Reprendre

key-enter = Entrée
key-space = Espace
key-escape = Échap
key-control = Ctrl+{ $key }
keys-piles = D’une pile à l’autre
keys-column = Le long d’une colonne
keys-play = Jouer ou sélectionner la carte, ou poser ici la carte sélectionnée
keys-tops = De même pour la carte du dessus de chaque colonne, depuis la gauche
keys-waste = De même pour la défausse
keys-home = Monter la carte sur une fondation
keys-draw = Piocher
keys-stock = Lister les cartes de la pioche
keys-cancel = Lâcher la carte, ou fermer une fenêtre
keys-hint = Indice ; une seconde fois pour le jouer
keys-list = Cette liste

choice-scheme = Clair ou sombre
scheme-system = Système
scheme-light = Clair
scheme-dark = Sombre
choice-felt = Tapis
felt-green = Vert
felt-blue = Bleu
felt-wine = Bordeaux
felt-charcoal = Ardoise
choice-back = Dos des cartes
card-back-triangles = Triangles
card-back-finch = Pinson
card-back-waves = Vagues
card-back-stars = Étoiles
choice-speed = Animations
animation-slow = Lentes
animation-normal = Normales
animation-fast = Rapides
animation-instant = Aucune
setting-autoplay = Monter les cartes sûres
setting-autoplay-detail = Les cartes dont rien n’a besoin montent toutes seules sur les fondations.
setting-select-first = Toujours sélectionner d’abord
setting-select-first-detail = Une carte touchée ne bouge que lorsque vous touchez sa destination.
setting-cues = Marquer les cartes
setting-cues-detail = Les cartes jouables sont claires, les suites sont reliées, et une flèche montre celles qui peuvent aller sur une fondation.
setting-light = Indiquer si c’est gagnable
setting-light-detail = Un voyant vous le dit après chaque coup. Il connaît l’ordre de la pioche.
setting-clock = Afficher le chrono
setting-clock-detail = Masqué ou non, il ne tourne que lorsque la table est visible.
setting-large-print = Gros caractères
setting-large-print-detail = Valeurs, symboles et texte plus grands.
setting-left-handed = Mode gaucher
setting-left-handed-detail = Inverse la position de la pioche et des boutons.
setting-sound = Son
setting-sound-detail = Clics et tintements discrets.
setting-vibration = Vibration
setting-vibration-detail = Sur les téléphones compatibles.
setting-awake = Garder l’écran allumé
setting-awake-detail = Il ne s’assombrit pas pendant que vous réfléchissez, si le navigateur le permet.
setting-shortcuts = Raccourcis à une touche
setting-shortcuts-detail = Les lettres et les chiffres agissent sans Ctrl.
offer-accept = Ouvrir
