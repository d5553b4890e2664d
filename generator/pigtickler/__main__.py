from pigtickler.cli.main import main

main()
