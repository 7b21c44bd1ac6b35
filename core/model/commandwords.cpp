#include "core/model/commandwords.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/model/texts.h"

#include <QDir>

namespace clgauge {

QStringList commandWordsOf(const QString& line)
{
    static const QRegularExpression piece(
        R"rx('(?<single>[^']*+)'|"(?<double>(?:\\.|[^"\\$`])*+)"|\\(?<escaped>[^\n])|(?<space>(?:\s|\\\n)++)|(?<shell>[|&;<>$`"'])|(?<plain>.))rx");
    static const QRegularExpression escape(R"(\\(["\\$`]))");
    QStringList words;
    bool isInWord = false;
    for (const QRegularExpressionMatch& match : piece.globalMatch(line)) {
        if (match.hasCaptured(u"shell"))
            throw Error(ModelText::tr("The command is started without a shell, so it cannot use %1. Put it in single "
                                      "quotes, or in a script.")
                            .arg(match.captured()));
        const bool beginsWord = !std::exchange(isInWord, !match.hasCaptured(u"space"));
        if (isInWord && beginsWord)
            words.emplaceBack();
        if (beginsWord && line.mid(match.capturedStart(), 2) == u"~/")
            words.last() = QDir::homePath();
        else if (isInWord)
            words.last() += match.captured(u"single") + match.captured(u"double").replace(escape, "\\1")
                            + match.captured(u"escaped") + match.captured(u"plain");
    }
    return words;
}

} // namespace clgauge
