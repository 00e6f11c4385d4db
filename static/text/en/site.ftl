### What the scripts in www/site/ say. They hold only text and variables.

start-blocked = This page's content security policy blocks WebAssembly. Its script-src must allow 'wasm-unsafe-eval'.
start-failed = The page could not start: { $reason }
start-unreachable = The page could not load its files. From a disk or in a sandboxed frame, use rebalance-lab.html. A content security policy must allow connect-src 'self'.
start-no-wasm = This browser has WebAssembly turned off, and Rebalance Lab needs it. On an iPhone, Lockdown Mode turns it off.
start-old-browser = This browser is too old for Rebalance Lab. It needs Safari 16.4 (iOS 16.4), Chrome or Edge 117, Firefox 126, or a later version.
site-reloaded = The site has been updated, so the page was reloaded. Please try again.
# "Your group" is the page's title, page-import.
site-updated = The site has been updated. Reload the page and try again. Reloading clears what you pasted under Your group, so keep a copy.
command-unknown = There is no command "{ $type }".
command-not-text = The command's "{ $field }" must be text.
export-failed = The picture could not be exported: { $reason }
file-failed = The file could not be made: { $reason }
presenter-blocked = The browser did not open the presenter's window. Allow pop-ups for this page, and try again.
offline-failed = The offline file could not be saved: { $reason }
model-close = Close
# "Its address" is the page's URL.
crash-defect = The page has stopped because of a bug ({ $reason }). Its address still holds your work.
crash-save = Save the scenario
crash-save-text = Save the typed text
crash-reload = Reload
# A button: open the page again, without the current work.
crash-afresh = Start afresh
part-loading = Loading…
part-unreachable = This part of the page could not be loaded. Check your connection and try again, or reload the page.
part-failed = This part of the page could not start: { $reason }
part-retry = Try again
language-unreachable = That language could not be loaded. Check your connection and try again.
