# Model-translated from the English; no native speaker has checked it.

## The pages of /rules

topic = { $topic ->
    [differences] Ce qui change
   *[board] Le plateau
    [steps] Se déplacer
    [approach] L'approche
    [withdrawal] Le retrait
    [choice] L'un ou l'autre
    [chains] Les chaînes
    [endings] Victoire et nulle
    [strategy] Stratégie : doubles menaces
    [bait] Stratégie : l'appât
    [whole-chain] Stratégie : toute la chaîne
    [strong-points] Stratégie : points forts
    [back-rank] Stratégie : rangée arrière
    [rows] Stratégie : les files
    [questions] Questions fréquentes
    [history] Histoire
    [vela] Riatra et vela
 }
topic-prompt = Aller à une page…
next-topic = Suivant : { $title }
rules-differences = { $rules ->
    [dimy] Le Dimy est le jeu standard sur **cinq colonnes** au lieu de neuf, avec 12 pions chacun. Toutes les règles sont les mêmes, et ses parties ne sont jamais classées.
    [vela]
    La vela est la partie que le perdant d'une partie ordinaire doit ensuite gagner. Le camp clair **prend** et le camp foncé **donne**, jusqu'à ce qu'il ne reste que cinq pions au donneur :
    - **Le preneur** fait un seul déplacement avec prise. Il ne prend que le pion le plus proche, sans chaîne.
    - **Le donneur** fait un déplacement, qui ne prend rien et doit laisser une prise au preneur. S'il n'en a aucun, il a perdu.
    Ensuite, les règles standard des pages suivantes s'appliquent, et le donneur joue le premier. Une vela n'est jamais classée.
   *[bead]
    Les règles Bead diffèrent des règles standard sur trois points :
    - **La prise est facultative.** Tu peux toujours jouer un déplacement qui ne prend rien.
    - **Une chaîne alterne** approche et retrait, et peut garder sa direction. Ici, le déplacement 1 est une approche, et le 2 un retrait.
    - **Le premier tour de chaque joueur** se limite à un déplacement.
 }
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
    Ici, `b3-c3` prend deux pions par approche (A), ou un par retrait (W). Si tu tapes le coup, ajoute `A` ou `W` : `b3-c3A`.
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
rules-vela =
    À Madagascar, on joue par séries. Une partie ordinaire est une **riatra**. Son perdant doit ensuite gagner une **vela** avant la riatra suivante, et le gagnant commence cette vela en donnant des pions.
    - Le perdant est le **preneur**, et commence. Chaque tour est une seule prise, qui n'enlève que le pion le plus proche, comme sur l'image.
    - Le gagnant est le **donneur**. Chaque tour est un déplacement qui ne prend rien, et qui doit laisser une prise. Sans un tel déplacement, le donneur a perdu.
    - Après 17 pions, le donneur en a cinq, et joue le premier dans le vrai combat, selon les règles standard.
    Seule la victoire du preneur lève la vela ; après une nulle ou une victoire du donneur, il y en a une autre. Joue une série avec `vela:true` sur `/challenge` ou `/play`. Seules ses riatras marquent des points, et les velas ne sont jamais cotées.
tip-double-threat =
    {"**"}Crée des doubles menaces.** Vise deux pions à la fois : ton adversaire ne peut en sauver qu'un.
    Ici, `d4` peut prendre l'un ou l'autre par retrait. Eux sont au bord, sans place pour s'éloigner de `d4`.
tip-bait =
    {"**"}Force une prise.** Offre un pion dont la prise t'ouvre la voie vers trois autres.
    Ici, Ivoire a joué `e1-e2`, Onyx a dû le prendre avec `d2-c2`, et maintenant `d1-d2` en prend trois.{ $rules ->
        [bead] {" "}Avec les règles Bead, ton adversaire peut refuser l'appât.
       *[other] {""}
    }
tip-whole-chain =
    {"**"}Prévois toute la chaîne.** Regarde où elle finit, pas seulement ce qu'elle prend.
    Ici, Ivoire a pris deux pions avec `c2-d2A-d3W`, et `d5-d4` reprend. S'arrêter en `d2` était sans danger.
tip-strong-points =
    {"**"}Tiens les points forts.** Un pion y a plus de façons d'attaquer et de s'échapper.
    Ici, `b2` a huit déplacements, et `d3` seulement quatre.
tip-back-rank =
    {"**"}Garde ta rangée arrière.** Une rangée pleine ne laisse pas de place à une chaîne adverse.
    Ici, Onyx entre par la brèche avec le déplacement 1, et prend le reste de la file avec le 2.
tip-rows =
    {"**"}Évite les files** avec un point libre au bout.
    Ici, un seul déplacement, `a3-b3`, prend les trois pions.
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
