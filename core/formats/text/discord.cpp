#include "core/formats/text/plainlayout.h"
#include "core/formats/text/writers.h"

namespace clgauge {

QString writeDiscord(const Document& document, qsizetype mostLetters)
{
    // What a code block shows without wrapping, in a window of the usual size.
    constexpr qsizetype width = 84;
    const QString fence = QStringLiteral("```\n");
    const QString cut = QStringLiteral("…\n");
    // Nothing escapes a fence within one.
    const auto withoutFences = [](QString text) {
        return text.replace(QLatin1String("``"), QStringLiteral("`\u200b`\u200b"));
    };
    QString text = layOutPlain(withEachText(document, withoutFences), width);
    if (const qsizetype room = mostLetters - 2 * fence.size(); text.size() > room)
        text = text.left(text.lastIndexOf(u'\n', room - cut.size() - 1) + 1) + cut;
    return fence + text + fence;
}

} // namespace clgauge
