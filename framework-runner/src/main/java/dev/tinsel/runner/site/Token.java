package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A session token, from wherever aocd or aoc-cli would find it.
 *
 * @param origin the variable or file that holds it
 */
record Token(String text, String origin) {
    /** In the home folder. aoc-cli reads it too. */
    private static final String LOGIN_FILE = ".adventofcode.session";

    static Optional<Token> find(Environment environment) {
        for (String variable : Environment.TOKEN_VARIABLES) {
            Optional<Token> token = in(environment.get(variable).orElse(""), variable);
            if (token.isPresent()) {
                return token;
            }
        }
        for (Path file : files(environment)) {
            String origin = shown(file, environment);
            try {
                Optional<Token> token = in(Files.exists(file) ? TextFiles.read(file) : "", origin);
                if (token.isPresent()) {
                    return token;
                }
            } catch (IOException e) {
                throw UserError.cannot("read the session token in", origin, e);
            }
        }
        return Optional.empty();
    }

    /** Saves it where {@code tinsel login} keeps it, for the file's owner only, and returns it with that origin. */
    Token save(Environment environment) {
        Path file = environment.home().resolve(LOGIN_FILE);
        try {
            SafeFiles.replacePrivately(file, (text + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw UserError.cannot("write", shown(file, environment), e);
        }
        return new Token(text, shown(file, environment));
    }

    /** Tells whether a token that {@code tinsel login} saves would take its place. */
    boolean yieldsToLogin() {
        return origin.endsWith("adventofcode.session");
    }

    /** Tells whether it can be sent as a cookie. */
    boolean isWellFormed() {
        return text.matches("[A-Za-z0-9._~+/=-]+");
    }

    static Path configFolder(Environment environment) {
        return folder(environment, "XDG_CONFIG_HOME").orElse(environment.home().resolve(".config"));
    }

    /** Only the first word counts: people note after it whose token it is. */
    static Optional<Token> in(String content, String origin) {
        String word = content.strip().split("\\s", 2)[0].replaceAll("^[\"']?(session=)?[\"']?|[\"']?;?$", "");
        return content.isBlank() ? Optional.empty() : Optional.of(new Token(word, origin));
    }

    private static List<Path> files(Environment environment) {
        Path home = environment.home();
        List<Path> files = new ArrayList<>();
        files.add(folder(environment, "AOCD_CONFIG_DIR")
                .or(() -> folder(environment, "AOCD_DIR"))
                .orElse(home.resolve(".config/aocd"))
                .resolve("token"));
        files.add(home.resolve(LOGIN_FILE));
        // The configuration folders of Linux, macOS and Windows.
        Stream.of(
                        Optional.of(configFolder(environment)),
                        Optional.of(home.resolve("Library/Application Support")),
                        folder(environment, "APPDATA"))
                .flatMap(Optional::stream)
                .forEach(folder -> files.add(folder.resolve("adventofcode.session")));
        return files;
    }

    private static Optional<Path> folder(Environment environment, String variable) {
        try {
            return environment
                    .get(variable)
                    .map(path -> path.matches("~([/\\\\].*)?")
                            ? Path.of(environment.home().toString(), path.substring(1))
                            : Path.of(path));
        } catch (InvalidPathException e) {
            throw new UserError(variable + " must name a folder, to look for the session token in.");
        }
    }

    static String shown(Path file, Environment environment) {
        return file.startsWith(environment.home())
                ? "~" + File.separator + environment.home().relativize(file)
                : file.toString();
    }

    @Override
    public String toString() {
        return "the token in " + origin;
    }
}
