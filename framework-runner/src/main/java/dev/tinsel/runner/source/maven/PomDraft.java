package dev.tinsel.runner.source.maven;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A copy of a pom without the libraries that Maven cannot get, since Maven lists either all libraries or none. Each is
 * declared to be a local file, which also overrides what a parent or another library says of it.
 */
final class PomDraft {
    /** An artifact, but for the project's own and those that only lead to another, as in {@code a -> b}. */
    private static final Pattern UNAVAILABLE = Pattern.compile("(?<!\\S)(?<!project )(?<group>[\\w.-]+):"
            + "(?<artifact>[\\w.-]+):\\w+(?::(?<classifier>[\\w.-]+))?:(?<version>(?>[\\w.+-]*\\w))(?!:\\w| ->)");

    private final Element xml;
    private final Path standIn;
    private final Set<String> leftOut = new LinkedHashSet<>();

    /**
     * Copies a pom.
     *
     * @param folder where the copy is to lie
     * @param standIn any file, to take the place of each library that is left out
     */
    PomDraft(Path pom, String text, Path folder, Path standIn) {
        Path base = pom.resolveSibling("");
        xml = parse(text.replaceAll("\\$\\{(project\\.)?basedir}", Matcher.quoteReplacement(escaped(base.toString())))
                .replace("${project.baseUri}", escaped(base.toUri().toString())));
        this.standIn = standIn;
        Path parentPom = parentOf(pom, xml);
        for (Element parent : xml.select("project > parent")) {
            child(parent, "relativePath").text(folder.relativize(parentPom).toString());
        }
    }

    static Element parse(String text) {
        return Jsoup.parse(text, "", Parser.xmlParser());
    }

    /** Returns where Maven looks for a pom's parent, which is that file or its folder. */
    static Path parentOf(Path pom, Element xml) {
        Element written = xml.selectFirst("project > parent > relativePath");
        return pom.resolveSibling(written == null ? ".." : written.text()).normalize();
    }

    /** Leaves out the libraries that an error of Maven names, and tells whether any was still in. */
    boolean leaveOut(String error) {
        int before = leftOut.size();
        Element project = xml.selectFirst("project");
        boolean ofLibraries = error.matches("(?s).*Could not (resolve|collect) dependencies for project.*");
        for (Matcher library = UNAVAILABLE.matcher(error); project != null && ofLibraries && library.find(); ) {
            if (leftOut.add(
                    library.group("group") + ":" + library.group("artifact") + ":" + library.group("version"))) {
                declareLocal(child(project, "dependencies"), library);
                declareLocal(child(child(project, "dependencyManagement"), "dependencies"), library);
            }
        }
        return leftOut.size() > before;
    }

    /**
     * Returns what was left out, each as its group, artifact and version. One of the pom's own group is another module
     * of the project, whose code the settings list, and is not missed.
     */
    List<String> missing() {
        List<String> own =
                xml.select("project > groupId, project > parent > groupId").eachText();
        return leftOut.stream()
                .filter(library -> !own.contains(library.substring(0, library.indexOf(':'))))
                .toList();
    }

    String text() {
        return xml.select("project").outerHtml();
    }

    private void declareLocal(Element dependencies, Matcher library) {
        String group = library.group("group");
        String artifact = library.group("artifact");
        dependencies
                .select("> dependency")
                .removeIf(old -> old.select("> groupId").text().equals(group)
                        && old.select("> artifactId").text().equals(artifact));
        Element local = dependencies.appendElement("dependency");
        local.appendElement("groupId").text(group);
        local.appendElement("artifactId").text(artifact);
        local.appendElement("version").text(library.group("version"));
        if (library.group("classifier") != null) {
            local.appendElement("classifier").text(library.group("classifier"));
        }
        local.appendElement("scope").text("system");
        local.appendElement("systemPath").text(standIn.toString());
    }

    private static Element child(Element parent, String name) {
        Element found = parent.selectFirst("> " + name);
        return found == null ? parent.appendElement(name) : found;
    }

    private static String escaped(String text) {
        return new Element("path").text(text).html();
    }
}
