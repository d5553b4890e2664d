kind: match
scenario: free-for-all
lancers: [Ashby, Blythe, Corbet, Dunmow]
print: {paper: letter, ink: saver}
