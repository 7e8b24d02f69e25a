# Model-translated from the English; no native speaker has checked it.

## The pages of /rules

topic = { $topic ->
    [differences] Ny maha samy hafa azy
   *[board] Ny laka
    [steps] Famindrana vato
    [approach] Fanatonana
    [withdrawal] Fihemorana
    [choice] Iray amin'ny roa
    [chains] Rojo
    [endings] Fandresena sy sahala
    [strategy] Tetika: fandrahonana roa
    [bait] Tetika: jono
    [whole-chain] Tetika: ny rojo manontolo
    [strong-points] Tetika: teboka matanjaka
    [back-rank] Tetika: andalana aoriana
    [rows] Tetika: andalana
    [questions] Fanontaniana mahazatra
    [history] Tantara
    [vela] Riatra sy vela
 }
topic-prompt = Mifidiana pejy…
next-topic = Manaraka: { $title }
rules-differences = { $rules ->
    [dimy] Ny Dimy dia ilay lalao mahazatra amin'ny **tsanganana dimy** fa tsy sivy, samy manana vato 12. Mitovy ny fitsipika rehetra, ary tsy asiana naoty mihitsy ny lalao.
    [vela]
    Ny vela no lalao tsy maintsy andresen'izay resy tamin'ny riatra. Ny loko mazava no **mihinana** ary ny maizina no **manome**, mandra-pahatongan'ny vaton'ny mpanome ho dimy:
    - **Ny mpihinana** dia manao dingana tokana mihinana. Ny vato akaiky indrindra ihany no haniny, ary tsy misy rojo.
    - **Ny mpanome** dia manao dingana tokana, tsy mihinana, ary tsy maintsy mamela vato hohanin'ny mpihinana. Raha tsy misy dingana toy izany dia resy izy.
    Aorian'izay dia ny fitsipika mahazatra amin'ny pejy manaraka no arahina, ary ny mpanome no mandeha voalohany. Tsy asiana naoty mihitsy ny vela.
   *[bead]
    Telo no maha samy hafa ny fitsipika Bead amin'ny mahazatra:
    - **Tsy voatery hihinana.** Afaka manao dingana tsy mihinana foana ianao.
    - **Mifandimby** ny fanatonana sy ny fihemorana ao anaty rojo, ary azo arahina indray ny zotra. Eto, fanatonana ny dingana 1, ary fihemorana ny dingana 2.
    - **Ny anjara voalohan'ny mpilalao tsirairay** dia dingana tokana.
 }
rules-board =
    Samy manana vato { $rules ->
        [dimy] 12 ny mpilalao roa, eo amin'ny tsipika dimy mitsangana sy dimy mitsivalana
       *[other] 22 ny mpilalao roa, eo amin'ny tsipika sivy mitsangana sy dimy mitsivalana
    }. **Hano daholo ny vaton'ny mpifanandrina dia mandresy ianao.**
    Mipetraka eo amin'ny teboka ihaonan'ny tsipika ny vato. Litera sy isa no anaran'ny teboka, ohatra `c3`. Ny vato mazava kokoa no mandeha voalohany.
rules-steps =
    Ny **dingana** dia famindrana vato iray manaraka tsipika ho eo amin'ny teboka mifanila aminy, izay tsy maintsy malalaka. Azo aleha ny zotra rehetra.
    Ny **teboka matanjaka** ihany, toy ny `c3` eto, no misy tsipika mitongilana.
    Ny dingana tsy mihinana dia atao hoe **paika**, ary izay ihany ny anjaranao. { $rules ->
        [bead] Amin'ny fitsipika Bead, mahazo manao paika ianao na dia afaka mihinana aza.
       *[other] Rehefa tsy misy azo hanina ihany vao mahazo manao paika: **tsy maintsy mihinana**.
    }
rules-approach =
    Mandrosoa **manatona** ny vaton'ny mpifanandrina ka mijanòna eo anilany indrindra. Voahinana izy, mbamin'ireo namany milahatra tsy tapaka ao aoriany.
    Eto, ny `a3-b3` dia mihinana ny `c3` sy ny `d3`. Tapaka ny andalana raha misy teboka malalaka na vatonao.
rules-withdrawal =
    Miaingà eo anilan'ny vaton'ny mpifanandrina indrindra ka **mihemora** mahitsy miala aminy. Voahinana izy, mbamin'ireo namany milahatra tsy tapaka ao aoriany.
    Eto, ny `c3-d3` dia mihinana ny `b3` sy ny `a3`.
rules-choice =
    Misy dingana sady manatona andalana iray no mihemotra miala amin'ny iray hafa. Iray ihany no haninao, ary **ianao no misafidy**.
    Eto, ny `b3-c3` dia mihinana vato roa amin'ny fanatonana (A), na iray amin'ny fihemorana (W). Rehefa manoratra, ampio `A` na `W`: `b3-c3A`.
rules-chains =
    Rehefa avy nihinana, dia mbola afaka mihinana hatrany **io vato io ihany**. Afaka mijanona amin'izay tianao ianao. Roa no voarara:
    - Tsy mahazo miverina amin'ny teboka efa nisy azy tamin'ity anjara ity izy.
    - { $rules ->
        [bead] Tsy mahazo mihinana amin'ny fomba iray indroa misesy izy: mifandimby ny fanatonana sy ny fihemorana. Dingana tokana ny anjara voalohan'ny mpilalao tsirairay.
       *[other] Tsy mahazo manaraka zotra iray indroa misesy izy.
    }
    Eto, ny dingana 1 dia mihinana ny `d3` amin'ny fanatonana, ary ny dingana 2 mihinana ny `c4` amin'ny fihemorana.
rules-endings =
    {"**"}Mandresy** ianao rehefa lany vato na tsy afa-mihetsika ny mpifanandrina aminao.
    {"**"}Sahala** ny lalao rehefa miseho fanintelony ny fipetraky ny vato mitovy, rehefa tsy misy fihinanana mandritra ny anjara 100 misesy, na rehefa mifanaiky ianareo.
rules-vela =
    Eto Madagasikara dia mifanesy ny lalao. **Riatra** no anaran'ny lalao tsotra. Tsy maintsy mandresy **vela** izay resy vao afaka manao riatra indray, ary manomboka amin'ny fanomezan'ny mpandresy vato izany vela izany.
    - Ny resy no **mpihinana**, ary izy no manomboka. Dingana tokana mihinana ny anjarany, ary ny vato akaiky indrindra ihany no haniny, toy ny eo amin'ny sary.
    - Ny mpandresy no **mpanome**. Dingana tokana tsy mihinana ny anjarany, ary tsy maintsy mamela hohanina. Raha tsy misy dingana toy izany dia resy izy.
    - Rehefa lasa ny vato 17 dia dimy sisa ny an'ny mpanome, ary izy no mandeha voalohany amin'ny tena ady, araka ny fitsipika mahazatra.
    Ny fandresen'ny mpihinana ihany no manala ny vela; raha sahala na mandresy ny mpanome dia vela indray. Milalaova amin'ny `vela:true` ao amin'ny `/challenge` na `/play`. Ny riatra ihany no isaina, ary tsy asiana naoty mihitsy ny vela.
tip-double-threat =
    {"**"}Manaova fandrahonana roa.** Kendreo miaraka ny vato roa: iray ihany no ho voavonjin'ny mpifanandrina.
    Eto, afaka mihemotra amin'izy roa ny `d4`. Eny an-tsisiny izy ireo, ka tsy manana toerana hihemorana.
tip-bait =
    {"**"}Mamandriha.** Manolora vato iray mba hanokafan'ny fihinanana azy ny lalanao hihinana telo.
    Eto, nanao `e1-e2` ny Fotsy, voatery nihinana azy tamin'ny `d2-c2` ny Mainty, ka mihinana telo izao ny `d1-d2`.{ $rules ->
        [bead] {" "}Amin'ny fitsipika Bead, afaka mandà ny jono ny mpifanandrina.
       *[other] {""}
    }
tip-whole-chain =
    {"**"}Kajio ny rojo manontolo.** Jereo izay hiafarany, fa tsy izay haniny ihany.
    Eto, nihinana vato roa tamin'ny `c2-d2A-d3W` ny Fotsy, ary mamaly ny `d5-d4`. Tsy nisy loza raha nijanona teo amin'ny `d2`.
tip-strong-points =
    {"**"}Tano ny teboka matanjaka.** Maro kokoa ny fomba hanafihan'ny vato eo sy handosirany.
    Eto, manana dingana valo ny `b2`, fa efatra ihany ny `d3`.
tip-back-rank =
    {"**"}Tano ny andalana aoriana.** Tsy mamela toerana ho an'ny rojon'ny mpifanandrina ny andalana feno.
    Eto, miditra amin'ny banga ny Mainty amin'ny dingana 1, ary mihinana ny ambin'ny andalana amin'ny dingana 2.
tip-rows =
    {"**"}Aza manao andalana** misy teboka malalaka eo an-tendrony.
    Eto, dingana iray, `a3-b3`, no mihinana azy telo.
rules-questions =
    {"**"}Inona no maha samy hafa azy amin'ny lalao dama?**
    Tsy misy mitsambikina ary tsy misy lasa dama. Mandeha amin'ny zotra rehetra ny vato, ary afaka mihinana andalana manontolo ny dingana iray.

    {"**"}Fanatonana sa fihemorana?**
    Ny fanatonana mihinana ny andalana eo alohan'ny teboka ahatongavanao. Ny fihemorana mihinana ny andalana ao aorian'ny teboka niaingànao. Raha samy azo atao, mifidy iray ianao.

    {"**"}Tsy maintsy mihinana ve aho?**
    { $rules ->
        [bead] Tsia, amin'ny fitsipika Bead. Fa ny dingana afaka mihinana dia mihinana foana.
       *[other] Eny, raha afaka. Ianao no mifidy izay hohanina, ary tsy voatery ho ny be indrindra.
    }

    {"**"}Tsy maintsy vitaina ve ny rojo?**
    Tsia. Aorian'ny fihinanana voalohany, ianao no mahalala na hanohy na tsia.
rules-history =
    Ny Fanorona no lalaom-pirenena an-daka eto Madagasikara. Heverina fa nipoitra tokony ho tamin'ny 1680 izy, ary avy amin'ny alquerque, toy ny lalao dama.
    Nampiasaina tamin'ny faminaniana koa izy: voalaza fa nitoky tamin'ny lalao natao ho fombafomba ny Mpanjaka Ranavalona III rehefa nanafika i Frantsa tamin'ny 1895.
    Manana anarana malagasy ny fanombohana dimy: `e2-e3` *vaky loha*, `f2-e3` *havanana*, `d2-e3` *havia*, `d3-e3A` *fohy* ary `d3-e3W` *kobana*.
    Tamin'ny 2008, nasehon'i Schadd, Winands, Uiterwijk, van den Herik ary Bergsma tamin'ny solosaina fa miafara amin'ny sahala ny lalao tsy misy diso.
