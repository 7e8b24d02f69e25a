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
admin-too-many-channels = La liste peut contenir { $most } salons au plus.
admin-not-listed = Ce salon n'est pas dans la liste. `/admin allow` y ajoute les salons où l'on peut lancer une partie ; si elle est vide, on peut en lancer partout.
admin-void-ask = Annuler la partie { $game } entre **{ $light }** et **{ $dark }** ? Son résultat et ses effets sur les cotes seront effacés.
admin-void-done = La partie { $game } est annulée.
admin-season-ask = Terminer la saison { $season } ? Toutes les cotes sont réinitialisées, et le classement final est conservé.
wrong-channel = Sur ce serveur, les parties se lancent dans { $channels }.

## /privacy

privacy =
    ### Ce que je conserve
    - Ton identifiant Discord, et ton nom d'affichage sur chaque serveur où tu as joué ou reçu un défi.
    - Tes parties, avec leur salon et leurs horaires ; tes cotes, tes problèmes de jeu et ta leçon ; tes paramètres.
    Je ne peux pas lire tes messages. Les données restent jusqu'à ce que tu les supprimes. Pour signaler un souci, contacte la personne qui gère ce bot.
privacy-export = Exporter mes données
privacy-delete = Supprimer mes données
privacy-exported = Voici ce que je conserve sur toi, avec tes 5 000 dernières parties.
privacy-delete-ask = Supprimer ton identifiant, tes noms, tes cotes et tes paramètres, sur tous les serveurs ? Tu abandonnes tes parties en cours. Tes adversaires gardent leurs parties, sans ton nom. C'est irréversible.
privacy-deleted = Tes données sont supprimées. Les messages déjà publiés sur Discord restent jusqu'à ce qu'un modérateur les retire.
