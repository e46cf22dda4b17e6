// A form sent after its login has ended would land on the login page, and what was typed in it would be gone.

const template = document.getElementById("session-ended");
const notice = template.content.firstElementChild;
const typedIn = new WeakSet();

document.addEventListener("input", ({ target }) => {
  if (target.form && target.matches("textarea, [type=text], [type=email], [type=file]")) typedIn.add(target.form);
});

// On the window, so that pages that send their own forms have had their turn.
window.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const token = form.elements.csrfmiddlewaretoken;
  if (event.defaultPrevented || !token || !typedIn.has(form)) return;
  event.preventDefault();
  const answer = await fetch(template.dataset.url, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (answer?.status === 401) {
    form.after(notice);
    return notice.querySelector("a").focus();
  }
  if (answer?.ok) token.value = await answer.text();
  notice.remove();
  typedIn.delete(form);
  form.requestSubmit(submitter);
  typedIn.add(form);
});
