## Threads

thread-name = { $light } contre { $dark } · { $game }
card = 🧵 **{ $light }** contre **{ $dark }**, dans { $thread }
card-unlinked = 🧵 **{ $light }** contre **{ $dark }** · { $game }
card-opening = -# Ouverture d'un fil…
card-failed = { $fault ->
    [permission] Pour ouvrir un fil, il me faut ici la permission Créer des fils publics ou, dans un forum, Créer des posts.
    [tag] Je n'ai pas pu ouvrir de fil : ce forum exige un tag, et n'en a aucun que je puisse utiliser.
    [too-many] Je n'ai pas pu ouvrir de fil : ce serveur en a autant d'ouverts que Discord le permet.
    [lost] Je ne peux plus écrire dans le fil de la partie.
   *[other] Discord a refusé d'ouvrir un fil.
 } { $busy ->
    [yes] Un joueur a une autre partie ici, donc celle-ci ne peut pas s'y jouer non plus.
   *[no] La partie se joue donc ici.
 }
challenge-thread = -# La partie se joue dans son propre fil.
thread-denied = Pour ouvrir un fil ici, il me faut les permissions Créer des fils publics et Envoyer des messages dans les fils. Demande à un modérateur, ou omets `thread`.
thread-impossible = Je ne peux ouvrir un fil que depuis un salon textuel, un fil public ou un forum, sur un serveur où je peux écrire. Omets `thread` pour jouer ici.
thread-would-help = -# Avec les permissions Créer des fils publics et Envoyer des messages dans les fils, je lui ouvrirais un fil.
game-in-thread = La partie de ce salon est dans un fil. Continue dans { $threads }. S'il a disparu ou est verrouillé, `/board` la ramène ici.
thread-on-its-way = Le fil de la partie est en cours d'ouverture, et sa carte y mènera. Aucune pendule ne tourne d'ici là.
