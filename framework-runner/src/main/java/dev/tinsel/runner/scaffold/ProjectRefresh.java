package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.inject.Inject;

/** Brings the {@code lib/}, the test and the rules for git of a {@link NewProject} up to this copy of Tinsel. */
public final class ProjectRefresh {
    private static final String POM = "pom.xml";
    private static final Pattern VERSION = Pattern.compile("(?<=<tinsel\\.version>)\\d[\\w.-]*-\\p{XDigit}{8}(?=<)");

    /** Maven cannot read this address if the project's path has a percent sign. */
    private static final String UNESCAPED_LIB = "<url>file://${project.basedir}/lib</url>";

    private static final String LIB = "<url>${project.baseUri}lib</url>";

    /** The digests of the tests that earlier releases wrote, without their white space. Any other test is the user's own. */
    private static final Set<String> EARLIER_TESTS =
            Set.of("80f9852c0a443b5b974aa910f7eb709cd7649146f27acb2af177552cad76d6da");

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
        return files.exists(POM) && VERSION.matcher(read(POM)).find();
    }

    /** Returns nothing if it is up to date. */
    public Optional<ProjectChange> plan() {
        String old =
                VERSION.matcher(read(POM)).results().findFirst().orElseThrow().group();
        OwnArtifacts artifacts = new OwnArtifacts();
        List<String> offer = new ArrayList<>();
        if (!old.equals(artifacts.version())) {
            offer.add("This project has Tinsel " + old + ", and can be refreshed to " + artifacts.version()
                    + ". That replaces Tinsel's files in lib/, and what " + POM + " says of them.");
        } else if (!artifacts.files().keySet().stream().allMatch(files::exists)) {
            offer.add("Some of Tinsel's files are missing from lib/, and can be put back.");
        }
        if (hasEarlierTest()) {
            offer.add(
                    NewProject.TEST + ", which you have not changed, is replaced by one with a test for each example.");
        }
        GitIgnore rules = gitRules.find();
        List<String> steps = offer.isEmpty() ? List.of() : List.of("Let your IDE reload the project.");
        return offer.isEmpty() && rules.filesToChange().isEmpty()
                ? Optional.empty()
                : Optional.of(new ProjectChange(offer, () -> write(artifacts, old), rules, steps));
    }

    /** At every moment, the pom names a version that is there, and that has what the test calls. */
    private void write(OwnArtifacts artifacts, String old) {
        artifacts.files().forEach(files::createIfMissing);
        if (!old.equals(artifacts.version())) {
            String pom = VERSION.matcher(read(POM)).replaceFirst(Matcher.quoteReplacement(artifacts.version()));
            replace(POM, pom.replace(UNESCAPED_LIB, LIB));
            OwnArtifacts.foldersOf(old).forEach(folder -> Scratch.remove(workspace.resolve(folder)));
        }
        if (hasEarlierTest()) {
            replace(NewProject.TEST, Template.of("project/AnswersTest.java"));
        }
    }

    private boolean hasEarlierTest() {
        return files.exists(NewProject.TEST)
                && EARLIER_TESTS.contains(Digest.of(read(NewProject.TEST).replaceAll("\\s", "")));
    }

    private void replace(String path, String text) {
        try {
            SafeFiles.replace(workspace.resolve(path), text.getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }

    /** Each byte is one character, so that all others are written back as they were. */
    private String read(String path) {
        try {
            return Files.readString(workspace.resolve(path), ISO_8859_1);
        } catch (IOException e) {
            throw UserError.cannot("read", path, e);
        }
    }
}
