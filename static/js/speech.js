// "Read it to me", and the reading setting that speaks each new screen.
{
  const synthesis = window.speechSynthesis;
  const isAutomatic = document.documentElement.classList.contains("read-aloud");
  // pendingText is automatic speech that has not started: the voices have not loaded, or the browser requires a gesture.
  let pendingText = "";

  // Only a localService voice is used: some browsers' other voices send the text to a server.
  const findVoice = () => {
    const localVoices = (synthesis?.getVoices() ?? []).filter((candidate) => candidate.localService);
    return localVoices.find((candidate) => /^en.AU/.test(candidate.lang)) ?? localVoices.find((candidate) => candidate.lang.startsWith("en"));
  };

  // speakText returns false if the device has no local voice.
  const speakText = (text) => {
    const voice = findVoice();
    if (!voice) return false;
    synthesis.cancel();
    const onstart = () => { if (pendingText === text) pendingText = ""; };
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.9, onstart }));
    return true;
  };

  const speakPendingText = () => { if (pendingText) speakText(pendingText); };

  const speakAutomatically = (text) => {
    pendingText = isAutomatic ? text : "";
    speakPendingText();
  };

  const getPageText = () => document.querySelector("[data-speak]")?.dataset.speak
    ?? [...document.querySelectorAll("main :is(.flash, h1, .lead)")].filter((element) => element.offsetParent).map((element) => element.innerText).join("\n");

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-speak]");
    if (!button) return speakPendingText();
    pendingText = "";
    if (!speakText(button.dataset.speak)) button.textContent = "This device has no voice";
  });
  document.addEventListener("screen:speak", ({ detail }) => speakAutomatically(detail));
  document.addEventListener("keyup", speakPendingText);
  synthesis?.addEventListener?.("voiceschanged", speakPendingText);

  document.addEventListener("screen:ready", ({ target, detail: { isSwap, chatReply } }) => {
    if (!isSwap) return;
    synthesis?.cancel();
    speakAutomatically(chatReply ?? target.dataset.announce);
  });

  // Some browsers continue an utterance after a navigation, when the next pupil may have the device.
  window.addEventListener("pagehide", () => synthesis?.cancel());

  if (document.querySelector("[data-speak]")) findVoice(); // some browsers load their voices only after the first call to getVoices
  if (isAutomatic) speakAutomatically(getPageText());
}
