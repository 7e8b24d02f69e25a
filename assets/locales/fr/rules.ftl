# Model-translated from the English; no native speaker has checked it.

## The pages of /rules

topic = { $topic ->
   *[board] Le plateau
    [steps] Se déplacer
    [approach] L'approche
    [withdrawal] Le retrait
    [choice] L'un ou l'autre
    [chains] Les chaînes
    [endings] Victoire et nulle
    [strategy] Stratégie
    [questions] Questions fréquentes
    [history] Histoire
 }
topic-prompt = Aller à une page…
next-topic = Suivant : { $title }
rules-board =
    Deux joueurs ont chacun { $rules ->
        [dimy] 12 pions, sur cinq colonnes et cinq rangées
       *[other] 22 pions, sur neuf colonnes et cinq rangées
    }. **Prends tous les pions adverses pour gagner.**
    Les pions se placent sur les points où les lignes se croisent, désignés par une lettre et un chiffre, comme `c3`. Les pions les plus clairs commencent.
rules-steps =
    Un **déplacement** fait glisser un pion le long d'une ligne jusqu'au point voisin, qui doit être libre. Toutes les directions sont permises.
    Seuls les **points forts**, comme `c3` ici, ont des diagonales.
    Un déplacement qui ne prend rien est un **paika**, et c'est tout ton tour. { $rules ->
        [bead] Avec les règles Bead, tu peux en jouer un même si tu pourrais prendre.
       *[other] Tu ne peux en jouer un que si tu n'as aucune prise : **la prise est obligatoire**.
    }
rules-approach =
    Avance **vers** un pion adverse et arrive juste à côté. Il est pris, ainsi que toute la file adverse ininterrompue derrière lui.
    Ici, `a3-b3` prend `c3` et `d3`. Un point libre, ou l'un de tes pions, arrête la file.
rules-withdrawal =
    Pars juste à côté d'un pion adverse et **éloigne-toi** en ligne droite. Il est pris, ainsi que toute la file adverse ininterrompue derrière lui.
    Ici, `c3-d3` prend `b3` et `a3`.
rules-choice =
    Certains déplacements s'approchent d'une file et se retirent d'une autre. Tu n'en prends qu'une, et **c'est toi qui choisis**.
    Ici, `b3-c3` prend deux pions par approche 🔺, ou un par retrait 🟦. Si tu tapes le coup, ajoute `A` ou `W` : `b3-c3A`.
rules-chains =
    Après une prise, **le même pion** peut prendre encore et encore. Tu t'arrêtes quand tu veux. Il y a deux interdits :
    - Il ne peut pas revenir sur un point qu'il a occupé pendant ce tour.
    - { $rules ->
        [bead] Il ne peut pas prendre deux fois de suite de la même façon : approche et retrait alternent. Le premier tour de chaque joueur se limite à un déplacement.
       *[other] Il ne peut pas faire deux déplacements de suite dans la même direction.
    }
    Ici, le déplacement 1 prend `d3` par approche, et le déplacement 2 prend `c4` par retrait.
rules-endings =
    Tu **gagnes** quand ton adversaire n'a plus de pions, ou ne peut plus bouger.
    La partie est **nulle** quand la même position apparaît pour la troisième fois, après 100 tours de suite sans prise, ou d'un commun accord.
rules-strategy =
    - **Crée des doubles menaces.** Vise deux pions à la fois : ton adversaire ne peut en sauver qu'un.
    - **Force une prise.** Quand la prise est obligatoire, offre un pion pour attirer l'adversaire là où tu en prends trois.
    - **Prévois toute la chaîne.** Regarde où elle finit, pas seulement ce qu'elle prend. T'arrêter tôt garde souvent ton pion à l'abri.
    - **Tiens les points forts.** Un pion y a jusqu'à huit directions, contre quatre ailleurs.
    - **Garde ta rangée arrière.** Un pion au bord est exposé sur moins de lignes, et une rangée pleine ne laisse pas de place à une chaîne adverse.
    - **Évite les files** avec un point libre au bout : un seul déplacement prend toute la file.
rules-questions =
    {"**"}Quelle différence avec les dames ?**
    Ni saut ni promotion. Les pions vont dans toutes les directions, et un seul déplacement peut prendre toute une file.

    {"**"}Approche ou retrait ?**
    L'approche prend la file devant ton point d'arrivée. Le retrait prend la file derrière ton point de départ. Si un déplacement permet les deux, tu choisis.

    {"**"}Dois-je prendre ?**
    { $rules ->
        [bead] Pas avec les règles Bead. Mais un déplacement qui peut prendre prend toujours.
       *[other] Oui, si tu peux. Tu choisis la prise, et pas forcément la plus grosse.
    }

    {"**"}Dois-je finir une chaîne ?**
    Non. Après la première prise, chacune des suivantes est facultative.
rules-history =
    Le Fanorona est le jeu de plateau national de Madagascar. Daté d'environ 1680, il descend de l'alquerque, comme les dames.
    Il servait aussi à la divination : la reine Ranavalona III se serait fiée à une partie rituelle lors de l'invasion française de 1895.
    Les cinq ouvertures ont des noms malgaches : `e2-e3` *vaky loha*, `f2-e3` *havanana*, `d2-e3` *havia*, `d3-e3A` *fohy* et `d3-e3W` *kobana*.
    En 2008, Schadd, Winands, Uiterwijk, van den Herik et Bergsma ont montré par ordinateur qu'un jeu parfait mène à la nulle.
