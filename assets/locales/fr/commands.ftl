# Model-translated from the English; no native speaker has checked it.

## Descriptions of commands and options, at most 100 characters each

command-challenge = Défie un ami, ou n'importe qui, au Fanorona
command-play = Joue contre Razana, l'IA
command-move = Joue un déplacement ou toute une chaîne, par exemple e2-e3
command-reply = Dans une partie lente, prépare ta réponse à un tour que tu attends
command-board = Réaffiche le plateau d'une partie en cours
command-resign = Abandonne ta partie dans ce salon
command-lobby = Trouver une partie : défis ouverts, parties en cours, et là où c'est ton tour
command-tournament = Organiser un tournoi, ou voir où il en est
command-tournament-create = Publier une carte d'inscription à un nouveau tournoi
command-tournament-start = Lancer un tournoi maintenant
command-tournament-standings = Voir le classement d'un tournoi
command-tournament-withdraw = Quitter un tournoi ou, en tant qu'organisateur, en retirer un joueur
command-tournament-result = Attribuer ou corriger le résultat de la partie d'un joueur
command-tournament-cancel = Arrêter un tournoi sans résultat
command-tournament-export = Obtenir le classement d'un tournoi en CSV, et ses parties en texte
command-leaderboard = Consulte les classements de ce serveur
command-rules = Apprends les règles, avec schémas, conseils et histoire
command-help = Découvre ce que ce bot sait faire
command-draw = Propose la nulle, ou accepte-la
command-undo = Demande à reprendre ton dernier tour
command-profile = Consulte la cote et les résultats d'un joueur
command-games = Liste les parties en cours et passées d'un joueur
command-hint = Recevoir un indice privé, dans une partie amicale, la leçon ou un problème
command-review = Analyse une partie terminée, avec ses moments clés et une animation pour la revoir
command-analyse = Publier un plateau où chacun peut parcourir une partie et essayer d'autres tours
command-puzzle = Résous le problème du jour, puis d'autres
command-learn = Apprends à jouer en trois minutes environ
command-settings = Choisis ta langue, tes notifications, ta couleur, etc.
command-privacy = Consulte, exporte ou supprime tes données
command-admin = Configure le Fanorona sur ce serveur
command-admin-show = Affiche les paramètres de ce serveur
command-admin-allow = Ajoute un salon à ceux où l'on peut lancer une partie
command-admin-disallow = Retire un salon de ceux où l'on peut lancer une partie
command-admin-anywhere = Permets de lancer une partie dans tous les salons
command-admin-language = Choisis la langue des messages publics
command-admin-news = Choisir un salon pour le problème du jour et le podium de chaque saison
command-admin-organiser = Choisir un rôle dont les membres peuvent organiser des tournois
command-admin-unvoid = Revenir sur une annulation : la partie retrouve son résultat, ou reprend
command-admin-time = Ajouter du temps aux pendules d'une partie
command-admin-bar = Interdire à un membre de commencer des parties sur ce serveur, ou lever l'interdiction
command-admin-export = Obtenir les parties de ce serveur en texte
command-admin-void = Annule une partie : elle ne comptera pas
command-admin-season = Lance une nouvelle saison, en gardant l'ancien classement
option-time = Temps par tour, ou réserve pour toute la partie ; 1 jour par tour par défaut
option-rated = Si la partie compte pour vos cotes
option-kind = Quel classement
option-season = Les cotes d'une saison passée
option-channel = Quel salon
option-news = Sans salon, il n'y a pas de nouvelles
option-role = Sans rôle, seuls ceux qui ont Gérer le serveur organisent
option-lift = Lui permettre à nouveau de commencer des parties
option-minutes = Combien de minutes ajouter
option-whose-clock = La pendule de qui ; les deux par défaut
option-name = Le nom du tournoi
option-format = Un toutes-rondes accueille jusqu'à 16 joueurs, et un suisse jusqu'à 128
option-tournament-time = Temps par tour, ou réserve pour chaque partie
option-rounds = Pour un suisse ; par défaut, selon le nombre de joueurs
option-start = Quand il commence tout seul, comme 2h, 3d ou 2027-01-15 20:00 +03:00
option-tournament = Quel tournoi ; le dernier du serveur par défaut
option-result = Ce que la partie a été pour ce joueur
option-round = Quelle ronde ; la dernière du joueur par défaut
option-language = Laisse vide pour suivre la langue de chaque joueur
option-game = Le numéro de la partie, indiqué sur son plateau et dans /games
option-record = Un fichier de relevé de partie, à la place
option-position = Une position, comme B8/9/9/4W4/9 w
option-moves = Des tours depuis le départ ou depuis cette position, comme 1. d3-e3A d4-d3A
option-opponent = Qui défier ; laisse vide pour que n'importe qui puisse accepter
option-rules = Quelles règles
option-colour = La couleur de tes pions ; la plus claire commence
option-level = La force de Razana
option-thread = Jouer ou non dans un fil ; une deuxième partie dans un salon y va par défaut
option-games = Jouer un match d'au plus ce nombre de parties
option-vela = Jouer un match où le perdant doit gagner une vela, selon la tradition
option-learn-vela = La courte leçon sur la riatra et la vela, au lieu des bases
option-move = Un déplacement (e2-e3), une chaîne (d4-d3A-c3W), un seul point, ou stop
option-if = Le tour entier de ton adversaire ; sans lui, tu utilises les boutons
option-then = Ta réponse entière à ce tour
option-player = Quel joueur

## Help

read-rules = Lire les règles
help =
    ### Fanorona
    Le jeu de plateau de Madagascar : prends des pions en t'en approchant ou en t'en éloignant.

    {"**"}Pour commencer**
    `/learn` pour apprendre en jouant, en trois minutes
    `/play` pour jouer contre Razana, l'IA
    `/challenge` pour défier un ami, ou n'importe qui 

    {"**"}En partie**
    Appuie sur les boutons sous le plateau, ou tape `/move e2-e3`. Sur un bouton, `×2` veut dire que le déplacement prend deux pions.
    `/board` réaffiche le plateau. Son **Menu** permet de reprendre un tour (`/undo`), de proposer la nulle (`/draw`) ou d'abandonner (`/resign`).

    {"**"}Progresser**
    `/rules` avec schémas et conseils
    `/hint` dans une partie amicale, et `/review` après n'importe quelle partie
    `/puzzle` pour le problème du jour
    `/analyse` pour étudier ensemble une partie ou une position

    {"**"}Et aussi**
    `/lobby` pour trouver une partie, ou voir où c'est ton tour
    `/leaderboard`, `/profile` et `/games` pour les résultats
    `/tournament` pour une soirée de club ou un championnat
    `/settings`, `/privacy` et, pour les modérateurs, `/admin`
