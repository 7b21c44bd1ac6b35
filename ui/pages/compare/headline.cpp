#include "ui/pages/compare/headline.h"

#include "core/model/text.h"
#include "core/store/library.h"
#include "ui/pages/texts.h"

namespace clgauge {
namespace {

QString adviceOn(const RunHeader& run, const Library& library)
{
    const auto isOfOtherDriver = [&](const RunSummary& other) { return !other.driver.isSameBuild(run.driver); };
    if (!run.tool.isClgauge() || std::ranges::any_of(library.runsOf(library.cardKeyOf(run)), isOfOtherDriver))
        return PageText::tr("Add a run to compare with.");
    return PageText::tr(
        "Only one driver has been measured on this device. After your next update, run again to see what "
        "changed.");
}

QList<Note> notesOf(const QStringList& texts, Note::Tone tone)
{
    QList<Note> notes;
    for (const QString& text : texts)
        notes << Note{text, tone};
    return notes;
}

QList<Note> headlineOfBody(const Heading& heading, const RunBody& body, const Library& library)
{
    return QList<Note>{{dotted({heading.title, body.overview.counts}), Note::Strong}}
           << notesOf(heading.warnings, Note::Warning)
           << Note{adviceOn(body.runs.first().header, library), Note::Quiet};
}

QList<Note> headlineOfBody(const Heading& heading, const PairBody& body, const Library&)
{
    return notesOf(body.counts.isEmpty() ? heading.summary : heading.causes, Note::Strong)
           << notesOf(heading.warnings, Note::Warning) << Note{dotted(heading.alsoChanged), Note::Quiet};
}

QList<Note> headlineOfBody(const Heading& heading, const SeriesBody& body, const Library&)
{
    const QStringList scope{PageText::tr("The counts above cover all runs"), heading.subtitle};
    const QString worst = body.worstRun() == body.newestRun() ? QString() : body.runs[body.worstRun()].summary;
    return QList<Note>{{body.lead(), Note::Strong}, {worst}}
           << notesOf(heading.causes + heading.warnings, Note::Warning) << Note{dotted(scope), Note::Quiet}
           << notesOf(heading.alsoChanged, Note::Quiet);
}

// It serves any report that has nothing of its own to say here.
QList<Note> headlineOfBody(const Heading& heading, const auto&, const Library&)
{
    return notesOf(heading.health, Note::Strong)
           << notesOf(heading.summary, heading.health.isEmpty() ? Note::Strong : Note::Quiet)
           << notesOf(heading.warnings, Note::Warning) << Note{heading.methodNote, Note::Quiet};
}

} // namespace

QList<Note> headlineOf(const Report& report, const Library& library)
{
    QList<Note> notes =
        std::visit([&](const auto& body) { return headlineOfBody(report.heading, body, library); }, report.body);
    notes.removeIf([](const Note& note) { return note.text.isEmpty(); });
    return notes;
}

} // namespace clgauge
