// Copying what the arcade asks a terminal to copy.

export function followCopying(terminal, form) {
  const field = form.querySelector("textarea");
  terminal.parser.registerOscHandler(52, (request) => {
    const bytes = Uint8Array.from(atob(request.split(";")[1]), (it) => it.charCodeAt(0));
    copy(new TextDecoder().decode(bytes));
    return true;
  });

  // Some browsers copy only during a click, and none has a clipboard without TLS.
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      [form.hidden, field.value] = [false, text];
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    field.select();
    document.execCommand("copy");
    form.hidden = true;
    terminal.focus();
  };
  terminal.onKey(() => (form.hidden = true));
}
