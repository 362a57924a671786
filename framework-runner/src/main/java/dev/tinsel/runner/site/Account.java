package dev.tinsel.runner.site;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Who is asking: the session token and the contact. The token leaves this class only as a cookie. */
public final class Account {
    private static final String HOW_TO_GET = " Log in to adventofcode.com, copy the cookie named session from your"
            + " browser's developer tools, and put it in ";

    private final String token;
    private final String origin;
    private final String contact;

    private Account(String token, String origin, String contact) {
        this.token = token.strip().replaceFirst("^session=", "");
        this.origin = origin;
        this.contact = contact;
        if (!this.token.matches("[A-Za-z0-9._~+/=-]+")) {
            throw new UserError("What is in " + origin + " is no session token." + HOW_TO_GET + origin + ".");
        }
    }

    public static Account find(Environment environment, Settings settings) {
        String contact = environment
                .get("TINSEL_CONTACT")
                .or(() -> settings.get("contact"))
                .orElseThrow(() -> new UserError("The site asks tools to name a contact, so nothing was sent. Set"
                        + " TINSEL_CONTACT, or contact in " + Settings.FILE
                        + ", to your e-mail or repository address."));
        if (!contact.matches("[ -~]+")) {
            throw new UserError("The contact must be one line of ASCII, such as an e-mail address.");
        }
        for (String variable : Environment.TOKEN_VARIABLES) {
            Optional<String> token = environment.get(variable);
            if (token.isPresent()) {
                return new Account(token.get(), variable, contact);
            }
        }
        for (String name : List.of(".config/aocd/token", ".adventofcode.session")) {
            Path file = environment.home().resolve(name);
            try {
                String token = Files.exists(file) ? TextFiles.read(file) : "";
                if (!token.isBlank()) {
                    return new Account(token, "~/" + name, contact);
                }
            } catch (IOException e) {
                throw UserError.cannot("read the session token in", "~/" + name, e);
            }
        }
        throw new UserError("There is no session token." + HOW_TO_GET + "AOC_SESSION or ~/.config/aocd/token.");
    }

    String cookie() {
        return "session=" + token;
    }

    String userAgent() {
        return "Tinsel/" + Install.version() + " (" + contact + ")";
    }

    /** Removes the token from text that the site may have echoed it in. */
    String redact(String text) {
        return text.replace(token, "[token]");
    }

    UserError deadToken() {
        return new UserError("The site did not accept the session token from " + origin
                + "; tokens expire after about a month. To renew it:" + HOW_TO_GET + origin + ".");
    }
}
