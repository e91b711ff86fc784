// An Explore step works without this script. It marks the views that have been seen, and speaks each one's caption.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".lesson-chips input")) return;
  const { caption } = target.dataset;
  target.classList.add("seen");
  target.closest("#turn").querySelector("[data-speak]").dataset.speak = caption;
  announce(caption);
  target.dispatchEvent(new CustomEvent("screen:speak", { bubbles: true, detail: caption }));
});

// Pupils tap the empty line of a worked example, so it acts as "Next step".
document.addEventListener("click", ({ target }) => {
  if (target.matches(".lesson-placeholder")) document.querySelector(".lesson-dock .big").click();
});
