// Sounds, which are made here from notes, and the button that mutes them.
//
// An element with data-sound and an id plays that tune once, when that id first appears on a page
// that is already open. Its data-rise plays it so many steps up the scale, as a streak does.
"use strict";

(() => {
  // A tune is its wave, the seconds of a beat, and its beats. A number is a note, in semitones
  // above middle C. Notes joined by + are a chord, - holds the beat before, and > slides.
  const TUNES = {
    tap: "sine .03 19",
    right: "triangle .07 12 19 - -",
    streak: "triangle .06 7 12 16 19+24 - - - -",
    wrong: "sine .12 4 0 -",
    up: "sine .09 7>16 -",
    down: "sine .09 16>7 -",
    coin: "square .06 23 28 - - -",
    chest: "triangle .06 0 7 12 16 19 24+28 - - - -",
    hit: "square .06 7>-17 -",
    hurt: "sawtooth .11 -5>-12 -12>-20 -",
    shield: "triangle .08 0>12 12+19+26 - - -",
    heal: "sine .08 12 16 19 23 26 - -",
    pull: "triangle .09 -12>0 -",
    surprise: "sine .08 7>19 10>22 14>26 - -",
    round: "triangle .11 7 7 12+16 - - -",
    win: "triangle .11 7 12 16 12+19 - 16 12+16+19+24 - - - - - - -",
    lose: "sine .17 7 4 2 0+4 - - -",
    arrival: "triangle .07 19 24 -",
    count: "triangle .18 12",
    question: "triangle .45 24",
    answer: "triangle .05 28",
    hurry: "triangle .1 7",
    reveal: "triangle .1 12 16 19 24 - - - - -",
    standings: "triangle .12 7 12 16 - -",
    podium: "triangle .17 _ _ 12 - _ _ 16 - _ _ 19 19 12+16+24 - - - - - -",
  };
  const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
  const NEVER_SKIPPED = /right|wrong|streak|round|win|lose|question|reveal|podium/;
  const MOST_A_SECOND = 5;
  const SHORTEST_REPEAT = 120; // milliseconds

  const Audio = window.AudioContext || window.webkitAudioContext;
  const button = document.getElementById("mute");
  let audio = null;
  let recent = [];

  // Thirty devices in a class are quiet unless told otherwise, and so is a host's remote control.
  const remembered = recess.recall("localStorage", "sound");
  const isRemote = recess.onlyTouch && Boolean(document.getElementById("show"));
  let isMuted = remembered ? remembered === "off" : isRemote || "quiet" in button.dataset;
  button.setAttribute("aria-pressed", isMuted);

  function sing(wave, note, rise, start, length, loudness) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const [from, to = from] = note.split(">").map((pitch) => 261.6 * 2 ** ((Number(pitch) + rise) / 12));
    tone.type = wave;
    tone.frequency.setValueAtTime(from, start);
    tone.frequency.exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.008); // with no click
    volume.gain.exponentialRampToValueAtTime(0.001, start + length + 0.12);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(start);
    tone.stop(start + length + 0.12);
  }

  function isDin(name) {
    const now = Date.now();
    recent = recent.filter(({ at }) => now - at < 1000);
    const isRepeat = recent.some((each) => each.name === name && now - each.at < SHORTEST_REPEAT);
    if (isRepeat || (recent.length >= MOST_A_SECOND && !NEVER_SKIPPED.test(name))) return true;
    recent.push({ name, at: now });
    return false;
  }

  recess.sound = (name, steps = 0) => {
    if (isMuted || !audio || !TUNES[name] || isDin(name)) return;
    const [wave, beat, ...beats] = TUNES[name].split(" ");
    const rise = SCALE[Math.min(steps, SCALE.length - 1)];
    const loudness = /sine|triangle/.test(wave) ? 0.2 : 0.06;
    beats.forEach((chord, place) => {
      let held = 1;
      while (beats[place + held] === "-") held += 1;
      const notes = /\d/.test(chord) ? chord.split("+") : [];
      for (const note of notes) sing(wave, note, rise, audio.currentTime + place * beat, held * beat, loudness / Math.sqrt(notes.length));
    });
  };

  // A browser allows sound only once the page has been touched.
  function wake() {
    if (Audio && !isMuted) (audio = audio || new Audio()).resume();
  }
  for (const touch of ["click", "keydown"]) document.addEventListener(touch, wake, true);

  button.addEventListener("click", ({ detail }) => {
    isMuted = !isMuted;
    recess.remember("localStorage", "sound", isMuted ? "off" : "on");
    button.setAttribute("aria-pressed", isMuted);
    if (detail) button.blur(); // or the space bar would press it again
    if (isMuted && audio) {
      audio.close(); // which cuts a tune short
      audio = null;
    }
    wake();
    recess.sound("right");
  });

  document.addEventListener("click", ({ target }) => target.closest(".keys button, #move .option") && recess.sound("tap"), true);

  const heard = new Set();
  function listen({ type }) {
    for (const { id, dataset } of document.querySelectorAll("[data-sound]")) {
      if (!heard.has(id) && type !== "DOMContentLoaded") recess.sound(dataset.sound, dataset.rise);
      heard.add(id);
    }
  }
  recess.onStage(listen);
  document.addEventListener("recess:updated", listen);
})();
