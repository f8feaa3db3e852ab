"""Made-up, model-written pages of well-known sites, by what people go there for.

Each is `purpose: site, title; site, title; ...`.
"""

TEXT = """
mail: mail.google.com, Inbox - Gmail; outlook.live.com, Mail - Outlook; mail.yahoo.com, Yahoo Mail;
 proton.me, Proton Mail: Private email; mail.google.com, Drafts - Gmail; fastmail.com, Set up
 filters and folders; lifehacker.com, How to reach inbox zero; thunderbird.net, Thunderbird
news: bbc.com, Home - BBC News; reuters.com, World headlines; apnews.com, Leaders meet for summit
 talks; theguardian.com, Strikes spread as talks fail; nytimes.com, The Morning Briefing; cnn.com,
 Live updates; npr.org, Politics; politico.com, What the budget vote means; axios.com, Top stories
social: facebook.com, Facebook; instagram.com, Instagram photos and reels; x.com, Explore / X;
 linkedin.com, My Network | LinkedIn; tiktok.com, For You; pinterest.com, Your boards; bsky.app,
 Following - Bluesky; facebook.com, Friend requests; snapchat.com, Stories
video: youtube.com, Subscriptions - YouTube; netflix.com, Continue watching; twitch.tv, Live
 channels; disneyplus.com, Disney+; vimeo.com, Staff Picks; hulu.com, New episodes; primevideo.com,
 Thrillers; youtube.com, Funniest moments compilation; justwatch.com, Where to watch
shops: amazon.com, Shopping Cart; ebay.com, Daily Deals; etsy.com, Handmade gifts; walmart.com, Air
 fryers; target.com, Weekly ad; bestbuy.com, 4K televisions; zalando.com, Winter jackets;
 aliexpress.com, My orders; costco.com, Coupons; nike.com, Men's trainers
bank: chase.com, Account summary; paypal.com, Send money; wellsfargo.com, Pay bills; wise.com,
 Transfers; fidelity.com, Positions; nerdwallet.com, Best savings accounts; ynab.com, My budget;
 capitalone.com, Card statements; finance.yahoo.com, Watchlist
trips: booking.com, Hotels in Rome; airbnb.com, Cabins and cottages; skyscanner.net, Compare
 flights; tripadvisor.com, Things to do in Prague; expedia.com, Holiday packages; delta.com, Check
 in; hertz.com, Car hire; lonelyplanet.com, Peru guide; kayak.com, Price alerts
work: docs.google.com, Meeting notes - Google Docs; slack.com, general - Slack; trello.com, Sprint
 board; notion.so, Team wiki; zoom.us, Join a meeting; calendar.google.com, Week view; asana.com,
 My tasks; dropbox.com, Shared files; figma.com, Mockups; atlassian.net, Backlog - Jira
forums: reddit.com, Ask Reddit; quora.com, What is the best advice you got; discord.com, Servers;
 lobste.rs, Recent threads; metafilter.com, Ask MetaFilter; stackexchange.com, Hot questions;
 forum.xda-developers.com, General discussion; community.spiceworks.com, Introduce yourself
code: github.com, Pull requests; stackoverflow.com, Newest questions; developer.mozilla.org, Array
 methods; pypi.org, requests; gitlab.com, Pipelines; docs.python.org, Built-in functions;
 console.aws.amazon.com, EC2 instances; npmjs.com, express
cooking: allrecipes.com, Easy lasagna; seriouseats.com, The best roast potatoes; bbcgoodfood.com,
 Weeknight dinners; epicurious.com, Lemon tart; budgetbytes.com, Lentil soup; food52.com, Meal
 plans
courses: coursera.org, My learning; khanacademy.org, Statistics unit 3; edx.org, Course catalogue;
 duolingo.com, Daily lesson; quizlet.com, Flashcards; udemy.com, Drawing for beginners
sport: espn.com, Scores; nba.com, Playoff bracket; skysports.com, Transfer centre; formula1.com,
 Race results; nfl.com, Fantasy lineup; bleacherreport.com, Power rankings
music: open.spotify.com, Discover Weekly; soundcloud.com, Likes; bandcamp.com, New releases;
 genius.com, Lyrics; last.fm, Top artists; pitchfork.com, Album reviews
jobs: indeed.com, Analyst vacancies; glassdoor.com, Company salaries; monster.com, Upload your CV;
 linkedin.com, Saved jobs; ziprecruiter.com, Remote roles
health: webmd.com, Symptom checker; mayoclinic.org, Migraine; nhs.uk, Book a GP appointment;
 healthline.com, Vitamin D benefits; myfitnesspal.com, Food diary; drugs.com, Interactions
games: store.steampowered.com, Summer sale; ign.com, Zelda walkthrough; epicgames.com, Free this
 week; nexusmods.com, Top mods; gamespot.com, Console reviews
homes: zillow.com, Houses for sale; redfin.com, Open houses; realtor.com, What is my home worth;
 rightmove.co.uk, Flats to rent; apartments.com, Saved listings
"""
