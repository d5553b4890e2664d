# Wound points: lancers ride on hurt, and choose when to see the surgeon.
kind: scenario
name: The Field Hospital
briefing: >-
  The surgeon has pitched his tent beside the ground and laid out his saws. For
  ten turns a wounded man may ride on for as long as his nerve holds, or go off
  and take his chance with modern medicine. Opinion is divided on which is braver.
regulation: true
wound_points: true
victory: {turns: 10}
