package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Settings;

/** Who is asking: the session token and the contact. The token leaves this package only as a cookie. */
final class Account {
    static final String HOW_TO_GET =
            "log in to adventofcode.com, copy the cookie named session from your" + " browser's developer tools, and ";
    private static final int ID_DIGITS = 8;

    private final Token token;
    private final Contact contact;

    Account(Token token, Contact contact) {
        this.token = token;
        this.contact = contact;
    }

    static Account find(Environment environment, Settings settings) {
        Token token = Token.find(environment)
                .orElseThrow(() -> new UserError("There is no session token. Run: tinsel login"));
        if (!token.isWellFormed()) {
            throw new UserError(
                    "What is in " + token.origin() + " is no session token. To get one, " + howToReplace(token));
        }
        return new Account(
                token,
                Contact.find(environment, settings)
                        .orElseThrow(() -> new UserError(
                                "The site asks tools to name a contact, so nothing was sent. " + Contact.HOW_TO_SET)));
    }

    String cookie() {
        return "session=" + token.text();
    }

    /** Returns enough of a digest to tell two tokens apart, and far too little to recover one. */
    String id() {
        return Digest.of(token.text()).substring(0, ID_DIGITS);
    }

    String userAgent() {
        return "Tinsel/" + Install.version() + " (" + contact.text() + ")";
    }

    /** Removes the token from text that the site may have echoed it in. */
    String redact(String text) {
        return text.replace(token.text(), "[token]");
    }

    String howToRenew() {
        return "To renew it, " + howToReplace(token);
    }

    UserError deadToken() {
        return new UserError("The site did not accept the session token from " + token.origin()
                + "; tokens expire after about a month. " + howToRenew());
    }

    private static String howToReplace(Token token) {
        if (token.yieldsToLogin()) {
            return "run: tinsel login";
        }
        boolean fixed = Environment.TOKEN_VARIABLES.contains(token.origin());
        return HOW_TO_GET + "put it in " + token.origin() + (fixed ? "; then start the command again." : ".");
    }
}
