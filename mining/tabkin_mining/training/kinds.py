"""Broad kinds of things that people do on the web, model-written, for the `kind` signal."""

import numpy as np

from tabkin_mining.records import Encoder, Matrix
from tabkin_mining.vectors import unit

# Each kind is the mean of its descriptions' vectors.
KINDS = """
email inbox; gmail outlook webmail; organise, filter and send mail messages
breaking news headlines; bbc cnn reuters newspaper; latest world news and current events
politics and elections; government policy debate; congress parliament president
technology news; gadget reviews and startups; the latest in tech and science
social network feed; facebook instagram twitter tiktok; profile, followers, posts and friends
chat and messaging; whatsapp telegram messenger; video call with contacts
discussion forum; reddit quora community threads; ask questions and read members' replies
watch videos online; youtube netflix hulu streaming; movies, tv shows and series
listen to music; spotify playlist album; song lyrics, bands and concerts
podcasts and radio; listen to an episode; audiobooks
video games; steam playstation xbox nintendo; game walkthrough and tips
online shop; amazon ebay walmart deals; buy products, cart, sale and checkout
clothes and fashion; shoes, dresses and jackets; beauty, make-up and skin care
electronics; laptop, phone and headphones; product specifications and comparison
online banking; bank account, credit card and payments; budgeting and personal finance
investing; stock market, funds and crypto; retirement savings portfolio
tax and insurance; loans and mortgages; claims, bills and returns
book flights and hotels; expedia airbnb booking tripadvisor; travel guide, destinations, vacation
maps and directions; train and bus timetable; route planner and traffic
restaurants near me; order food delivery; menu, bars and cafes
recipes; cooking and baking; dinner ideas and ingredients
illness and symptoms; doctor, medicine and treatment; mental health and therapy
fitness and workouts; diet and weight loss; running, yoga and gym
sports scores; football basketball baseball; league, team and match results
team workspace; slack trello asana notion zoom; project management and collaboration tools
documents and spreadsheets; google docs drive office; edit, share and store files
calendar and scheduling; meeting agenda; appointments and reminders
sales and marketing; customers, crm and analytics dashboard; business strategy
job search; resume, interview and salary; careers and vacancies
programming; github stack overflow source code; api documentation and error messages
servers and networks; linux system administration; cloud, database and deployment
computer help; install software and drivers; troubleshooting and settings
security and privacy; passwords, antivirus and vpn; hacking and encryption
artificial intelligence; machine learning models; chatbot assistant
design and photography; images, fonts and illustration; photo and video editing
online course; school, university and students; lessons, homework and exams
research paper; journal article, conference and citations; scholar arxiv study
natural science; physics, chemistry, biology and space; mathematics
history; encyclopedia article and biography; wars, empires and ancient times
books and literature; novels, poems and authors; writing and reading
dictionary and translation; learn a language; grammar and word meanings
houses for sale; apartments to rent; real estate listings
home improvement; furniture, repairs and decorating; diy tools and appliances
gardening; plants, flowers and lawn; growing vegetables
cars and trucks; auto parts and repair; vehicle dealers and motorcycles
pets; dogs and cats; animals and wildlife
parenting; babies and children; pregnancy and family
dating and relationships; weddings; gifts, parties and holidays
law and courts; lawyer and legal rights; crime and police
government services; forms, permits and benefits; visa and immigration
weather forecast; storms and temperature; climate and environment
religion; church, bible and prayer; spirituality and horoscopes
celebrities; entertainment gossip; actors and famous people
crafts and hobbies; sewing, knitting and painting; collecting and antiques
outdoors; hiking, camping and fishing; parks and trails
events and tickets; theatre, museums and festivals; things to do this weekend
"""


def kind_vectors(encoder: Encoder | None) -> Matrix:
    if encoder is None:
        return np.zeros((0, 0), np.float32)
    lines = KINDS.strip().splitlines()
    means = np.array([encoder.encode(line.split("; ")).mean(axis=0) for line in lines])
    return unit(means - means.mean(axis=0))
