# Model-translated from the English; no native speaker has checked it.

## /settings

settings =
    ### Tes paramètres
    Ils valent sur tous les serveurs. Appuie sur un bouton pour le changer.
    -# Sans notifications, rien ne te prévient que c'est ton tour.
switch = { $switch ->
   *[pings] Notifications
    [challenges] Défis
    [text-board] Plateau en texte
    [instant-razana] Razana instantanée
    [own-side] Jouer de mon côté
 } : { $on ->
    [yes] oui
   *[no] non
 }
language = { $language ->
   *[auto] Automatique
    [en] English
    [fr] Français (traduit par un modèle)
    [mg] Malagasy (traduit par un modèle)
 }
settings-language = Langue : { $language }
settings-colour = Couleur préférée : { $colour }
no-favourite = Aucune

## /admin

admin-only = Il faut la permission Gérer le serveur, sur un serveur qui m'a ajouté.
admin-summary =
    ### Paramètres du serveur
    On peut lancer une partie { $count ->
        [0] dans tous les salons
       *[other] dans { $channels } et les fils qui s'y trouvent
    }.
    Langue : { $language }
    Saison : { $season }
admin-news = Nouvelles : le problème du jour et le podium de chaque saison vont dans { $channel }.{ $stuck ->
    [yes] {" "}⚠️ Je n'ai pas pu y écrire. Il me faut Voir le salon, Envoyer des messages et Joindre des fichiers.
   *[no] {" "}Si rien n'arrive, `/admin show` dit pourquoi.
 }
admin-no-news = Nouvelles : aucune. `/admin news` leur choisit un salon.
admin-organisers = Organisateurs : ceux qui ont Gérer le serveur, et { $role }. Pour que ce rôle voie `/admin bar`, `time`, `unvoid` et `export`, autorise-lui `/admin` dans Paramètres du serveur → Intégrations.
admin-no-organisers = Organisateurs : ceux qui ont Gérer le serveur. `/admin organiser` ajoute un rôle.
admin-too-many-channels = La liste peut contenir { $most } salons au plus.
admin-not-listed = Ce salon n'est pas dans la liste. `/admin allow` y ajoute les salons où l'on peut lancer une partie ; si elle est vide, on peut en lancer partout.
admin-void-ask = Annuler la partie { $game } entre **{ $light }** et **{ $dark }** ? Terminée ou non, elle ne comptera pas, et ses éventuels effets sur les cotes seront effacés.
admin-void-done = La partie { $game } est annulée.
admin-season-ask = Terminer la saison { $season } ? Toutes les cotes sont réinitialisées, et le classement final est conservé.
wrong-channel = Sur ce serveur, les parties se lancent dans { $channels }.

## /privacy

privacy =
    ### Ce que je conserve
    - Ton identifiant Discord, et ton nom d'affichage partout où tu as joué, tenté un problème, demandé des notifications, rejoint un tournoi ou reçu un défi récemment.
    - Tes parties, tes matchs, tes tournois et tes réponses préparées, avec leur salon et leurs horaires ; tes cotes, tes problèmes résolus, ta leçon, tes indices, tes analyses et tes plateaux d'étude ; tes paramètres.
    Les membres d'un serveur peuvent en voir les parties. Toute autre partie n'est visible que de ses joueurs.
    Je ne lis pas tes messages. Un défi est effacé un jour après sa fin, et le reste est conservé jusqu'à ce que tu le supprimes. Pour signaler un souci, contacte la personne qui gère ce bot.
privacy-export = Exporter mes données
privacy-delete = Supprimer mes données
privacy-exported = Voici ce que je conserve sur toi.{ $has_older ->
    [yes] {" "}Tes parties plus anciennes sont dans un autre fichier.
   *[no] {""}
 }
privacy-export-older = Parties plus anciennes
privacy-delete-ask =
    Supprimer partout ton identifiant, tes noms, tes cotes, tes problèmes résolus, ta leçon et tes paramètres ? Tu abandonnes tes parties en cours. Tes adversaires gardent leurs parties, sans ton nom. C'est irréversible.
    -# Là où tu as affronté quelqu'un cette saison, un code court tiré de ton identifiant reste jusqu'à la fin de la saison, un an au plus, pour que les limites sur les cotes tiennent si tu reviens. L'interdiction d'un organisateur reste sous un tel code jusqu'à sa levée.
privacy-delete-begun = J'ai ta demande, et je la mènerai à bien même si je suis redémarré.
privacy-deleted = { $wiped ->
   *[yes] Tes données sont supprimées.
    [no] Tes données sont retirées, mais ma base de données est en cours de lecture : une ancienne copie reste donc dans ses fichiers. Elle sera effacée à la fin de cette lecture.
 } Les messages déjà publiés sur Discord restent jusqu'à ce qu'un modérateur les retire.
privacy-nothing = Je ne conserve rien sous ton identifiant.
