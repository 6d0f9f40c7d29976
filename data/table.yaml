# The pages that end every game's rulebook.

- title: Moving pieces
  rules: [notation]
  text:
    - "{Drag} a piece to where you want it. Or {click} it, and then {click} where it should go."
    - >-
      Turn a tile in your hand with {the wheel, a right click or R}. {Shift turns it the other way}.
      {A piece that you have clicked} shows two buttons that do the same.
    - >-
      Esc puts the piece back. A wrong drop is no move: the piece goes home, and you are told
      why.
    - "{Rest the pointer} on anything to see it larger, with a few words about it."
    - >-
      {Drag the felt} to move the board. Zoom with the buttons in its corner, or
      {hold Ctrl and use the wheel}.
    - >-
      H asks for a hint, and T sums the rules up on one page. Ctrl+Z is Undo, Ctrl+Y is Redo, F11
      is full screen, and Esc opens the menu.
    - >-
      The keyboard, a gamepad or a finger can do it all too. Controls, in the Menu, shows how.

- title: Whose move it is
  rules: [turn, clock, game-over]
  text:
    - >-
      The line at the top of the table says whose decision it is, and what they can do. You can move
      only when it is yours.
    - >-
      In a race everyone moves at once, and the clock only runs forwards. The menu and these pages
      stop it, and turn the tiles face down until a countdown ends.
    - Once a game is over, no more moves can be made.
