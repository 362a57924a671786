package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Keyboard;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.Optional;
import javax.inject.Inject;

/** Takes a session token and a contact from the user, tests them with one request, and keeps them for all workspaces. */
public final class Login {
    private static final String WHERE =
            "To get your session token, log in to adventofcode.com, and copy the cookie named\n"
                    + "session from your browser's developer tools. It does not show as you paste it.";

    private final Site site;
    private final Environment environment;
    private final Settings settings;
    private final Terminal terminal;

    @Inject
    Login(Site site, Environment environment, Settings settings, Terminal terminal) {
        this.site = site;
        this.environment = environment;
        this.settings = settings;
        this.terminal = terminal;
    }

    /**
     * Asks for the token, or takes the first line of standard input if that is no keyboard.
     *
     * @param contact replaces the one that is kept; without it, one is asked for only if none is set
     */
    public void run(Optional<String> contact) {
        String typed =
                Keyboard.isAttached(terminal) ? Keyboard.askHidden(terminal, WHERE + "\nToken:") : terminal.readLine();
        logIn(typed, contact);
    }

    /** Asks for whatever is missing, if somebody is there to answer. They may go on without it. */
    public void offer() {
        try {
            boolean lacksToken = Token.find(environment).isEmpty();
            boolean lacksContact = Contact.find(environment, settings).isEmpty();
            if ((lacksToken || lacksContact) && terminal.isLive() && Keyboard.isAttached(terminal)) {
                if (lacksToken) {
                    askUntilLoggedIn();
                } else {
                    keep(askForContact());
                }
            }
        } catch (UserError e) {
            terminal.warn(e.text());
        }
    }

    private void askUntilLoggedIn() {
        terminal.note("You are not logged in.\n" + WHERE);
        while (true) {
            String typed = Keyboard.askHidden(terminal, "Token, or Enter to go on without:");
            try {
                if (!typed.isEmpty()) {
                    logIn(typed, Optional.empty());
                }
                return;
            } catch (UserError e) {
                terminal.note("error: " + e.text());
            }
        }
    }

    private void logIn(String typed, Optional<String> givenContact) {
        Token token = Token.in(typed, "what you gave")
                .filter(Token::isWellFormed)
                .orElseThrow(() -> new UserError((typed.isEmpty() ? "No token was given." : "That is no session token.")
                        + " To get one, " + Account.HOW_TO_GET + "give only its value."));
        Contact contact = givenContact
                .map(this::keep)
                .or(() -> Contact.find(environment, settings))
                .orElseGet(() -> keep(askForContact()));
        if (!site.accepts(new Account(token, contact))) {
            throw new UserError("The site did not accept that token, so it was not saved."
                    + " Check that you have copied all of it, from a browser that is logged in.");
        }
        Token saved = token.save(environment);
        terminal.print("Logged in. The token is in " + saved.origin() + ", which only you can read.");
        Token.find(environment)
                .filter(first -> !first.origin().equals(saved.origin()))
                .ifPresent(first -> terminal.warn(
                        "Tinsel takes " + first + " before this one. Remove it there to use the new one."));
    }

    private String askForContact() {
        return terminal.ask(
                "The site asks tools to name a contact in each request.\nYour e-mail or repository address:");
    }

    /** What is no address may be the token once more, which must not go into a header. */
    private Contact keep(String address) {
        if (!address.matches(".*\\w[@./]\\w.*")) {
            throw new UserError("The site needs an e-mail or repository address as the contact, so nothing was sent."
                    + " Give one when asked, or as in: tinsel login --contact you@example.org");
        }
        Contact contact = new Contact(address);
        terminal.print("The contact is in " + contact.save(environment) + ", for all workspaces.");
        return contact;
    }
}
