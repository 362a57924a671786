package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.Optional;

/** Who is asking: the session token and the contact. The token leaves this package only as a cookie. */
final class Account {
    private static final String HOW_TO_GET = "log in to adventofcode.com, copy the cookie named session from your"
            + " browser's developer tools, and put it in ";
    private static final int ID_DIGITS = 8;

    private final Token token;
    private final String contact;

    private Account(Token token, String contact) {
        this.token = token;
        this.contact = contact;
    }

    static Account find(Environment environment, Settings settings) {
        Optional<String> contact = contact(environment, settings);
        String setContact =
                "Set TINSEL_CONTACT, or contact in " + Settings.FILE + ", to your e-mail or repository address.";
        Token token = Token.find(environment)
                .orElseThrow(() -> new UserError("There is no session token. To get one, " + HOW_TO_GET
                        + Token.usualPlaces(environment) + "."
                        + (contact.isEmpty() ? " The site also asks tools to name a contact. " + setContact : "")));
        if (!token.text().matches("[A-Za-z0-9._~+/=-]+")) {
            throw new UserError("What is in " + token.origin() + " is no session token. To get one, " + HOW_TO_GET
                    + token.origin() + ".");
        }
        if (contact.isEmpty()) {
            throw new UserError("The site asks tools to name a contact, so nothing was sent. " + setContact);
        }
        if (!contact.get().matches("[ -~]+")) {
            throw new UserError("The contact must be one line of ASCII, such as an e-mail address.");
        }
        return new Account(token, contact.get());
    }

    static Optional<String> contact(Environment environment, Settings settings) {
        return environment.get("TINSEL_CONTACT").or(() -> settings.get("contact"));
    }

    String cookie() {
        return "session=" + token.text();
    }

    /** Returns enough of a digest to tell two tokens apart, and far too little to recover one. */
    String id() {
        return Digest.of(token.text()).substring(0, ID_DIGITS);
    }

    String userAgent() {
        return "Tinsel/" + Install.version() + " (" + contact + ")";
    }

    /** Removes the token from text that the site may have echoed it in. */
    String redact(String text) {
        return text.replace(token.text(), "[token]");
    }

    String howToRenew() {
        boolean fixed = Environment.TOKEN_VARIABLES.contains(token.origin());
        return "To renew it, " + HOW_TO_GET + token.origin() + (fixed ? "; then start the command again." : ".");
    }

    UserError deadToken() {
        return new UserError("The site did not accept the session token from " + token.origin()
                + "; tokens expire after about a month. " + howToRenew());
    }
}
