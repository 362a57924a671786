package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Whom the site can reach if the requests go wrong. It asks every tool to name somebody in {@code User-Agent}. */
record Contact(String text) {
    static final String HOW_TO_SET = "Run tinsel login, or set TINSEL_CONTACT, or contact in " + Settings.FILE
            + ", to your e-mail or repository address.";

    Contact {
        if (!text.matches("[ -~]+")) {
            throw new UserError("The contact must be one line of ASCII, such as an e-mail address.");
        }
    }

    /** Looks in the environment, then in the workspace's settings, and last where {@link #save} puts it. */
    static Optional<Contact> find(Environment environment, Settings settings) {
        return environment
                .get("TINSEL_CONTACT")
                .or(() -> settings.get("contact"))
                .or(() -> saved(environment))
                .map(Contact::new);
    }

    /** Keeps it for all workspaces, and returns the name of its file. */
    String save(Environment environment) {
        Path file = file(environment);
        try {
            SafeFiles.replace(file, (text + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw UserError.cannot("write", file, e);
        }
        return Token.shown(file, environment);
    }

    private static Optional<String> saved(Environment environment) {
        Path file = file(environment);
        try {
            return Optional.of(Files.exists(file) ? TextFiles.read(file).strip() : "")
                    .filter(text -> !text.isEmpty());
        } catch (IOException e) {
            throw UserError.cannot("read", file, e);
        }
    }

    private static Path file(Environment environment) {
        return Token.configFolder(environment).resolve("tinsel/contact");
    }
}
