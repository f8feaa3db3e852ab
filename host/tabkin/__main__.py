from tabkin.cli import main

main()
