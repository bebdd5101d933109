## Looking back on one's own game.

refusal-not-your-review = Solo quienes jugaron en la mesa { $table } pueden repasarla. Aun así, puedes ver su repetición.
refusal-no-reviews = Este juego no tiene repaso. Aun así, puedes ver su repetición.
