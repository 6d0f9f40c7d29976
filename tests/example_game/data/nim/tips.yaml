last-heap:
  title: The last heap
  say: Whoever takes the last counter wins, and a move takes up to {components.most}. Count before you take!
  rules: [last-counter]
