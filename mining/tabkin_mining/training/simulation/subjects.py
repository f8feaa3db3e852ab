"""Made-up, model-written subjects for simulated browsing.

Each is `field: phrases that one person might look up for it | words of its pages`.
"""

TEXT = """
travel: flights to lisbon; lisbon hotels alfama; sintra day trip; tram 28 route; portugal weather
 in may; pastel de nata belem; lisbon airport metro | baixa tagus tiles viewpoint booking castle
 fado
travel: japan rail pass; kyoto ryokan; tokyo to kyoto train; fushimi inari hours; cherry blossom
 forecast; osaka street food; yen exchange rate | shinkansen temple shrine station itinerary onsen
travel: yellowstone camping; old faithful times; grand teton trails; bear spray rental; jackson
 hole motels; yellowstone road closures | geyser park permit bison ranger campground wyoming
travel: caribbean cruise deals; carnival cabins; cozumel excursions; miami port parking; cruise
 packing list; royal caribbean | ship deck island sailing balcony shore
travel: las vegas hotels; bellagio buffet; cirque du soleil tickets; vegas strip map; cheap flights
 las vegas; mgm grand | casino resort show nevada suite nightlife
travel: passport renewal; passport photo size; form ds 82; expedited passport fee; post office
 appointment | application citizen processing document embassy
food: sourdough starter; sourdough bread recipe; dutch oven baking; why is my loaf dense; bread
 flour protein; autolyse; banneton basket | dough crumb hydration ferment crust yeast proof
food: thai green curry; coconut milk substitute; jasmine rice ratio; pad thai recipe; fish sauce
 brands; asian grocery | basil lemongrass chilli simmer paste wok lime
food: carrot cake; cream cheese frosting; birthday cake ideas; cake pan sizes; easy cupcakes;
 fondant roses | sugar butter oven layer whisk icing vanilla
food: smoked brisket; bbq rub recipe; pellet grill reviews; pork ribs temperature; meat thermometer
 | smoke wood barbecue sauce tender charcoal
food: espresso grinder; dialing in espresso; gaggia classic; milk frothing; coffee beans online;
 latte art | shot burr roast crema portafilter brew
health: lower back pain; sciatica stretches; herniated disc; physical therapy near me; ibuprofen
 dosage; lumbar mri | spine nerve muscle posture symptom treatment
health: type 2 diabetes; metformin side effects; normal blood sugar; a1c chart; diabetic diet;
 glucose meter | insulin carbohydrate doctor levels pancreas fasting
health: early pregnancy signs; due date calculator; prenatal vitamins; morning sickness; ultrasound
 12 weeks; baby names | trimester midwife birth fetus nausea mother
health: cannot sleep; insomnia remedies; melatonin dose; sleep apnea test; cpap masks; ambien |
 night bedtime snoring rest fatigue rhythm
health: poison ivy rash; itchy red bumps; hydrocortisone cream; eczema pictures; dermatologist |
 skin blister allergy ointment swelling
sport: marathon training plan; running shoes for flat feet; shin splints; long run pace; energy
 gels; berlin marathon entry | miles tempo runner race taper interval
sport: premier league table; arsenal transfer news; arsenal vs chelsea; champions league draw; saka
 injury | goal match striker season manager fixture
sport: yankees schedule; red sox score; mlb standings; derek jeter stats; yankee stadium seating |
 baseball inning pitcher league homer tickets
sport: golf swing tips; fix a slice; callaway drivers; tee times; putting drills; pga leaderboard |
 club fairway green handicap iron course
sport: bass fishing lures; fishing license; lake fork report; used jon boats; trolling motor | bait
 rod reel angler catch water
money: mortgage rates; fixed or variable mortgage; closing costs; first time buyer grant; loan
 calculator; credit score needed | lender interest deposit repayment apr escrow
money: file tax return; irs form 1040; home office deduction; where is my refund; turbotax; tax
 brackets | income filing deadline taxable federal withholding
money: index funds; vanguard etf fees; roth ira limits; s&p 500 returns; bond allocation; 401k
 rollover | portfolio invest dividend retirement stock market
money: car insurance quotes; geico; state farm agent; collision deductible; cheap auto insurance |
 policy premium coverage claim driver liability
money: debt consolidation; chapter 7 bankruptcy; free credit report; collection agency rights;
 equifax dispute | creditor balance owed payment bureau
shopping: noise cancelling headphones; sony wh-1000xm5; bose quietcomfort review; best earbuds;
 headphones price history | battery bluetooth sound bass wireless comfort
shopping: standing desk; ergonomic office chair; ikea bekant; monitor arm; herman miller aeron used
 | height adjustable frame lumbar desktop delivery
shopping: prom dresses; plus size evening gowns; silver heels; davids bridal; dress size chart |
 satin lace formal sleeve fashion returns
shopping: mirrorless camera; fujifilm x-t5; 35mm lens; sony a7 vs canon r6; sd card speed; camera
 bag | sensor autofocus aperture photo megapixel shutter
shopping: memory foam mattress; queen bed frame; mattress sale; sealy posturepedic; cotton sheets |
 firm sleeper warranty bedroom pillow
shopping: gaming laptop; rtx 4070 benchmarks; lenovo legion; how much ram do i need; laptop deals |
 cpu graphics display ssd performance cooling
home: leaking kitchen faucet; replace tap cartridge; moen parts; plumber cost; shut off valve stuck
 | sink pipe washer wrench drip seal
home: laminate flooring; install vinyl planks; underlayment; home depot flooring; hardwood cost per
 square foot | subfloor boards room oak trim
home: heat pump cost; air source heat pump noise; boiler replacement grant; loft insulation;
 radiator sizing | heating energy efficiency installer thermostat
home: apartments for rent in denver; denver neighborhoods; capitol hill studios; moving companies;
 u-haul rates; lease agreement | bedroom landlord tenant utilities listing
garden: growing tomatoes; tomato leaves yellow; raised bed soil; when to plant peppers; compost
 bin; aphids | seedling water harvest sun fertiliser prune
garden: crabgrass killer; lawn fertilizer; riding mowers; john deere parts; reseeding a lawn |
 grass weed turf yard spring blade
cars: used honda civic; civic reliability; kelley blue book; carfax report; toyota corolla price;
 honda dealers | mileage sedan trim engine financing
cars: check engine light; code p0420; catalytic converter; oxygen sensor ford f150; autozone |
 exhaust mechanic repair diagnostic truck
cars: harley davidson sportster; motorcycle helmets; motorcycle license test; harley parts; sturgis
 rally | bike rider chrome saddle touring
cars: bike chain skipping; adjust rear derailleur; shimano cassette; bicycle repair stand; gravel
 tyres | gear cable cycling wheel shifter
pets: puppy training; labrador puppies for sale; crate training; best puppy food; dog vaccinations;
 akc breeders | breed leash bark vet treats
pets: cat vomiting; feline kidney disease; renal cat food; emergency vet; cat not eating | kitten
 litter appetite veterinarian fluids
pets: aquarium cycling; betta fish care; tank filter; ammonia levels; neon tetra | water gallon
 nitrate plants gravel
code: python asyncio; asyncio gather exceptions; event loop is closed; aiohttp timeout; cancel a
 coroutine; pytest async fixtures | await task function import thread traceback
code: rust borrow checker; rust lifetimes; cannot borrow as mutable; cargo workspace; serde derive;
 rc refcell | ownership trait struct compiler reference crate
code: react hooks; useeffect runs twice; react router params; redux toolkit; vite config; usestate
 array | component render props javascript state jsx
code: postgres slow query; explain analyze; create index concurrently; vacuum settings; sql window
 functions | table database rows planner join
code: kubernetes ingress; crashloopbackoff; helm values; docker multi stage build; kubectl logs |
 pod cluster container deployment yaml node
code: git rebase; undo last commit; merge conflict; github pull request; git cherry pick | branch
 repository remote history push
code: css grid; center a div; flexbox gap; media queries; tailwind dark mode | layout column width
 browser style element
computers: printer offline; hp deskjet driver; ink cartridges; print spooler error; scan to pdf |
 paper install windows usb device
computers: wifi keeps dropping; router settings; mesh network; change dns server; speed test |
 signal modem channel internet firmware
computers: remove spyware; norton antivirus; computer running slow; malwarebytes download; trojan
 virus | scan infected security software popup
office: excel pivot table; vlookup; conditional formatting; spreadsheet budget template; sumifs |
 cell formula column sheet range
office: quarterly sales report; q3 revenue forecast; sales pipeline; board slides draft; regional
 targets | growth customers margin figures quarter
office: onboarding checklist; interview schedule; candidate scorecard; offer letter template;
 hiring plan | recruiter team role employee manager
office: travel expense claim; mileage allowance; submit receipts; purchase order; invoice approval
 | reimbursement finance cost centre amount
office: newsletter campaign; email open rates; landing page copy; seo keywords; brand guidelines |
 marketing audience conversion launch content
jobs: resume examples; cover letter; nursing jobs in ohio; interview questions; rn salary; hospital
 careers | experience employer apply skills position
jobs: start an llc; business plan template; small business loans; register a trade name; ein number
 | company owner licence startup legal
study: french revolution causes; robespierre; storming of the bastille; reign of terror; louis xvi;
 estates general | paris monarchy assembly guillotine republic
study: photosynthesis; calvin cycle; chloroplast diagram; light reactions; biology quiz | plant
 energy glucose carbon cell oxygen
study: eigenvalues; matrix diagonalization; linear algebra lectures; determinant 3x3; singular
 value decomposition | vector basis theorem proof space
study: hamlet summary; ophelia analysis; shakespeare soliloquy; hamlet essay topics; mla citation |
 play act tragedy character scene
study: spanish subjunctive; ser vs estar; conjugate tener; spanish podcasts; translate ojala | verb
 tense grammar lesson vocabulary
study: college scholarships; fafsa deadline; penn state admissions; sat dates; student loans |
 tuition campus university aid degree
research: attention is all you need; transformer architecture; bert fine tuning; positional
 encoding; language model scaling | neural training layer dataset tokens paper
research: coral bleaching; ocean acidification; reef recovery study; sea temperature data; great
 barrier reef | marine climate species warming algae
research: black holes; event horizon telescope; hawking radiation; neutron star merger; james webb
 images | galaxy gravity mass light astronomers
research: survey design; likert scale analysis; sample size calculator; cronbach alpha; ethics
 approval form | respondents questionnaire validity method
news: election results; senate polls; voter registration; candidates debate; electoral map |
 campaign vote party ballot president
news: hurricane tracker; storm surge map; evacuation zones; national hurricane center; power
 outages | wind landfall coast forecast warning
law: child custody laws; divorce lawyer; child support calculator; family court forms; legal
 separation | parent judge attorney filing spouse
family: wedding venues; wedding invitations wording; bridal bouquets; first dance songs; caterers
 prices | guests ceremony reception bride groom
family: ancestry records; 1920 census; ellis island passenger list; family tree maker; county
 obituaries | genealogy born surname archive marriage
family: potty training; toddler tantrums; daycare near me; preschool activities; car seat ratings |
 child parents nap kids age
music: guitar chords; wonderwall tabs; barre chords; acoustic guitar strings; fender stratocaster |
 fret strum tuning song capo
music: beatles lyrics; abbey road; john lennon; let it be; paul mccartney tour | album band song
 record single
film: dune showtimes; dune part two review; denis villeneuve; imax tickets; timothee chalamet |
 movie cast trailer director cinema
film: american idol; idol voting results; kelly clarkson; simon cowell; tv listings tonight |
 episode show finale judges season
games: minecraft redstone; minecraft server setup; iron farm; nether portal; best shader packs |
 block craft mod survival world
games: chess openings; sicilian defence; queens gambit; endgame puzzles; magnus carlsen | pawn
 knight move board rating
games: lottery results; powerball numbers; mega millions; scratch off odds | jackpot draw ticket
 prize winner
crafts: knitting patterns; cast on stitches; merino yarn; crochet baby blanket; circular needles |
 wool row purl gauge sweater
faith: bible verses about hope; psalm 23; sunday sermon; baptist churches; daily prayer | god
 scripture faith gospel worship
"""
