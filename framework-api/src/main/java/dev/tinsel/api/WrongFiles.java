package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/** Recognises what commonly lands in an input file in place of an input. */
final class WrongFiles {
    private static final int HEAD = 1024;
    private static final String SIGNED_OUT = "This is the site's reply to a download that was not logged in."
            + " Renew your session token and download the input again.";
    private static final String EARLY =
            "This is the site's reply to a download before the puzzle unlocked." + " Download the input again now.";
    private static final String ERROR_PAGE = "This is an error page from a failed download, not a puzzle input."
            + " Check the address and your session token, and download it again.";
    private static final String HTML =
            "This is an HTML page, not a puzzle input." + " Log in, open the input itself and save it as plain text.";

    private record Sign(String start, String message) {}

    private static final List<Sign> SIGNS = List.of(
            new Sign("puzzle inputs differ by user", SIGNED_OUT),
            new Sign("please log in", SIGNED_OUT),
            new Sign("please don't repeatedly request", EARLY),
            new Sign("400 bad request", ERROR_PAGE),
            new Sign("403 forbidden", ERROR_PAGE),
            new Sign("404 not found", ERROR_PAGE),
            new Sign("404: not found", ERROR_PAGE),
            new Sign("429 too many requests", ERROR_PAGE),
            new Sign("500 internal server error", ERROR_PAGE),
            new Sign("internal server error", ERROR_PAGE),
            new Sign("502 bad gateway", ERROR_PAGE),
            new Sign("503 service", ERROR_PAGE),
            new Sign("504 gateway", ERROR_PAGE),
            new Sign("<!doctype html", HTML),
            new Sign("<html", HTML),
            new Sign("<head>", HTML),
            new Sign("<body", HTML),
            new Sign("<pre", HTML),
            new Sign("{\\rtf", "This is a rich-text document. Save the input as plain text."),
            new Sign("version https://git-lfs", "This is a Git LFS pointer, not the input. Run: git lfs pull"));

    private WrongFiles() {}

    /** Looks at a file that is not plain ASCII, before it is decoded. */
    static void refuseBytes(byte[] saved) {
        String head = new String(saved, 0, Math.min(saved.length, HEAD), ISO_8859_1);
        if (head.startsWith("\0GITCRYPT")) {
            throw new BadInputException("This file is encrypted with git-crypt. Run: git-crypt unlock");
        }
        if (Decoder.hasUtf16Mark(saved)) {
            return;
        }
        if (head.matches("(?s)\0?([\t\n\r -~]\0){2}[\0\t\n\r -~]*")) {
            throw new BadInputException(
                    "The encoding looks like UTF-16 without a byte-order mark. Save the file as UTF-8.");
        }
        if (head.chars().anyMatch(c -> c < '\t')) {
            throw binary();
        }
    }

    static BadInputException binary() {
        return new BadInputException("This is binary data, not text. Check the file's name, or download it again.");
    }

    /** Takes the first line that is not blank, and the line after the last. */
    static void refuseText(Document document, int line, int endLine) {
        if (line >= endLine) {
            throw new BadInputException("The input is empty. Paste or download your puzzle input into it.");
        }
        String first = document.text(line).stripLeading();
        for (Sign sign : SIGNS) {
            if (first.regionMatches(true, 0, sign.start(), 0, sign.start().length())) {
                throw new BadInputException(sign.message());
            }
        }
    }
}
