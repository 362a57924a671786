package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.inject.Inject;

/** Brings the {@code lib/} and the rules for git of a {@link NewProject} up to this copy of Tinsel. */
public final class ProjectRefresh {
    private static final String POM = "pom.xml";
    private static final Pattern VERSION = Pattern.compile("(?<=<tinsel\\.version>)\\d[\\w.-]*-\\p{XDigit}{8}(?=<)");

    private final Workspace workspace;
    private final NewFiles files;
    private final ProjectGitRules gitRules;

    @Inject
    ProjectRefresh(Workspace workspace, NewFiles files, ProjectGitRules gitRules) {
        this.workspace = workspace;
        this.files = files;
        this.gitRules = gitRules;
    }

    /** Tells whether the workspace is such a project. */
    public boolean isPossible() {
        return files.exists(POM) && VERSION.matcher(pom()).find();
    }

    /** Returns nothing if it is up to date. */
    public Optional<ProjectChange> plan() {
        String old = VERSION.matcher(pom()).results().findFirst().orElseThrow().group();
        OwnArtifacts artifacts = new OwnArtifacts();
        boolean same = old.equals(artifacts.version());
        GitIgnore rules = gitRules.find();
        if (same && artifacts.files().keySet().stream().allMatch(files::exists)) {
            return rules.filesToChange().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new ProjectChange(List.of(), () -> {}, rules, List.of()));
        }
        String offer = same
                ? "Some of Tinsel's files are missing from lib/, and can be put back."
                : "This project has Tinsel " + old + ", and can be refreshed to " + artifacts.version()
                        + ". That replaces Tinsel's files in lib/, and tinsel.version in " + POM + ".";
        return Optional.of(new ProjectChange(
                List.of(offer), () -> write(artifacts, old), rules, List.of("Let your IDE reload the project.")));
    }

    /** At every moment, the pom names a version that is there. */
    private void write(OwnArtifacts artifacts, String old) {
        artifacts.files().forEach(files::createIfMissing);
        if (!old.equals(artifacts.version())) {
            String pom = VERSION.matcher(pom()).replaceFirst(Matcher.quoteReplacement(artifacts.version()));
            try {
                SafeFiles.replace(workspace.resolve(POM), pom.getBytes(ISO_8859_1));
            } catch (IOException e) {
                throw UserError.cannot("write", POM, e);
            }
            OwnArtifacts.foldersOf(old).forEach(folder -> Scratch.remove(workspace.resolve(folder)));
        }
    }

    /** Each byte is one character, so that all others are written back as they were. */
    private String pom() {
        try {
            return Files.readString(workspace.resolve(POM), ISO_8859_1);
        } catch (IOException e) {
            throw UserError.cannot("read", POM, e);
        }
    }
}
