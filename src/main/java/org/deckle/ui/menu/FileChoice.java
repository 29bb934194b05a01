package org.deckle.ui.menu;

import com.sun.star.ui.dialogs.ExecutableDialogResults;
import com.sun.star.ui.dialogs.FilePicker;
import com.sun.star.ui.dialogs.TemplateDescription;
import com.sun.star.ui.dialogs.XFilePicker3;
import com.sun.star.uno.XComponentContext;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** Has the user pick a file, and gives its path. */
final class FileChoice {
    private FileChoice() {}

    static Optional<String> open(XComponentContext context, String kind, String patterns) {
        return pick(context, TemplateDescription.FILEOPEN_SIMPLE, kind, patterns);
    }

    static Optional<String> save(XComponentContext context, String kind, String patterns) {
        return pick(context, TemplateDescription.FILESAVE_AUTOEXTENSION, kind, patterns);
    }

    private static Optional<String> pick(XComponentContext context, short template, String kind, String patterns) {
        XFilePicker3 picker = FilePicker.createWithMode(context, template);
        try {
            picker.appendFilter(kind, patterns);
            picker.setCurrentFilter(kind);
            return picker.execute() == ExecutableDialogResults.OK
                    ? Optional.of(picker.getSelectedFiles()[0])
                            .map(url -> url.startsWith("file:")
                                    ? Path.of(URI.create(url)).toString()
                                    : url)
                    : Optional.empty();
        } finally {
            picker.dispose();
        }
    }
}
