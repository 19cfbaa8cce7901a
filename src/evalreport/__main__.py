from evalreport.cli.commands import main

main()
