package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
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

    /** Says where a token can be put. */
    static String usualPlaces(Environment environment) {
        return "AOC_SESSION or " + shown(files(environment).get(0), environment);
    }

    /** Only the first word counts: people note after it whose token it is. */
    private static Optional<Token> in(String content, String origin) {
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
        files.add(home.resolve(".adventofcode.session"));
        // The configuration folders of Linux, macOS and Windows.
        Stream.of(
                        folder(environment, "XDG_CONFIG_HOME").or(() -> Optional.of(home.resolve(".config"))),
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

    private static String shown(Path file, Environment environment) {
        return file.startsWith(environment.home())
                ? "~" + File.separator + environment.home().relativize(file)
                : file.toString();
    }

    @Override
    public String toString() {
        return "the token in " + origin;
    }
}
