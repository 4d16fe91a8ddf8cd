from touchmove.tui.cli import main

raise SystemExit(main())
