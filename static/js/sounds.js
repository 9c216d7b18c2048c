// The projector's sounds, which are made here from notes, and the button that mutes them.
"use strict";

(() => {
  // Each note is its pitch in semitones above A, when it starts, and how long it lasts.
  const TUNES = {
    arrival: [[10, 0, 0.08], [15, 0.07, 0.14]],
    count: [[3, 0, 0.18]],
    question: [[15, 0, 0.45]],
    answer: [[19, 0, 0.05]],
    hurry: [[-2, 0, 0.1]],
    reveal: [[3, 0, 0.2], [7, 0.1, 0.2], [10, 0.2, 0.2], [15, 0.3, 0.6]],
    standings: [[-2, 0, 0.15], [3, 0.12, 0.15], [7, 0.24, 0.35]],
    podium: [[3, 0.3, 0.3], [7, 1, 0.3], [10, 1.7, 0.15], [10, 1.85, 0.15], [15, 2, 1.2], [7, 2, 1.2], [3, 2, 1.2]],
  };
  const Audio = window.AudioContext || window.webkitAudioContext;
  const button = document.getElementById("mute");
  let audio = null;

  // A phone is the remote control, so it is quiet unless told otherwise.
  const remembered = recess.recall("localStorage", "sound");
  let isMuted = remembered ? remembered === "off" : recess.onlyTouch;

  function label() {
    button.setAttribute("aria-pressed", isMuted);
    button.textContent = isMuted ? _("Muted") : _("Mute");
  }

  button.addEventListener("click", () => {
    isMuted = !isMuted;
    recess.remember("localStorage", "sound", isMuted ? "off" : "on");
    label();
    button.blur(); // or the space bar would press it again
  });
  label();

  // A browser allows sound only once the page has been touched.
  for (const touch of ["click", "keydown"]) {
    document.addEventListener(touch, () => Audio && (audio = audio || new Audio()).resume(), true);
  }

  recess.sound = (name) => {
    if (isMuted || !audio) return;
    for (const [pitch, after, length] of TUNES[name] || []) {
      const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + after];
      tone.type = "triangle";
      tone.frequency.value = 440 * 2 ** (pitch / 12);
      volume.gain.setValueAtTime(0.2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume);
      volume.connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  };
})();
