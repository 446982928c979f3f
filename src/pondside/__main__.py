from pondside._cli.main import main

main()
