from pigtickler.cli.launch import main

main()
