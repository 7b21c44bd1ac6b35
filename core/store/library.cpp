#include "core/store/library.h"

#include "core/model/error.h"
#include "core/store/copies.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

namespace clgauge {

Library::Library(const RunStore& store, QObject* parent)
    : QObject(parent)
    , m_store(store)
    , m_index(store)
{
    m_scanner.setMaxThreadCount(1);
}

Library::~Library()
{
    m_isClosing = true;
    m_scanner.clear();
    m_scanner.waitForDone();
}

void Library::scan()
{
    m_scanner.start([this, generation = m_generation] {
        const auto deliver = [&](const StoreContents& contents) {
            QMetaObject::invokeMethod(this, [this, generation, contents] {
                if (generation == m_generation)
                    replaceContents(contents);
            });
            return !m_isClosing;
        };
        if (const auto contents = m_index.refresh(deliver))
            deliver(*contents);
        QMetaObject::invokeMethod(this, [this, generation] {
            if (generation == m_generation) {
                emit scanned();
                return;
            }
            m_scanner.start([this] { m_index = RunIndex(m_store); });
            scan();
        });
    });
}

bool Library::scanFor(std::chrono::milliseconds time)
{
    bool isWhole = true;
    const QDeadlineTimer deadline(time);
    if (const auto contents = m_index.refresh([&](const StoreContents&) { return isWhole = !deadline.hasExpired(); }))
        replaceContents(*contents);
    return isWhole;
}

const RunSummary* Library::find(const RunId& runId) const
{
    const auto position = m_positions.find(runId);
    return position == m_positions.end() ? nullptr : &m_contents.runs[*position];
}

CardKey Library::cardKeyOf(const RunHeader& run) const
{
    const CardKey key = CardIdentity::of(run).key();
    const Card* card = m_cards.find(key);
    return card ? card->key : key;
}

QList<RunSummary> Library::runsOf(const CardKey& cardKey) const
{
    QList<RunSummary> runs;
    if (const Card* card = m_cards.find(cardKey)) {
        runs.reserve(card->runIds.size());
        for (const RunId& id : card->runIds)
            runs << *find(id);
    }
    return runs;
}

bool Library::needsSeconds(const RunHeader& run) const
{
    // Other cards' and drivers' runs may lie between the two.
    constexpr qsizetype reach = 16;
    const qsizetype position = m_positions.value(run.id);
    return std::any_of(runs().begin() + std::max<qsizetype>(position - reach, 0),
                       runs().begin() + std::min(position + reach, runs().size()),
                       [&](const RunHeader& other) { return run.isSecondsFrom(other); });
}

Run Library::load(const RunId& runId) const
{
    if (m_unsaved.contains(runId))
        return m_unsaved[runId];
    const RunSummary* summary = find(runId);
    if (!summary)
        throw Error(tr("That run is no longer among the saved ones."));
    return m_store.load(summary->path);
}

RunId Library::add(const Run& run)
{
    return add(QList<Run>{run}).first();
}

RunIds Library::add(const QList<Run>& runs)
{
    const auto publishAtEnd = qScopeGuard([this] { publish(); });
    RunIds ids;
    for (const Run& run : runs) {
        const RunStore::Saved saved = m_store.add(run);
        if (m_unsaved.contains(saved.run.id) && holdsAllOf(saved.run, m_unsaved[saved.run.id]))
            m_unsaved.remove(saved.run.id);
        if (!m_unsaved.contains(saved.run.id))
            list(saved.run, saved.path);
        ids << saved.run.id;
    }
    return ids;
}

void Library::adopt(const Run& run, const QString& path)
{
    if (path.isEmpty())
        m_unsaved.insert(run.id, run);
    else
        m_unsaved.remove(run.id);
    list(run, path);
    publish();
}

void Library::edit(const RunId& runId, const std::function<void(Run&)>& change)
{
    Run run = load(runId);
    const QString path = find(runId)->path;
    if (path.isEmpty())
        change(run);
    adopt(path.isEmpty() ? run : m_store.edit(path, change), path);
}

void Library::moveToTrash(const RunIds& runIds)
{
    QSet<RunId> gone;
    const auto publishAtEnd = qScopeGuard([&] {
        m_contents.runs.removeIf([&](const RunSummary& run) { return gone.contains(run.id); });
        ++m_generation;
        publish();
    });
    for (const RunId& id : runIds) {
        if (const RunSummary* summary = find(id); summary && !summary->path.isEmpty())
            m_store.moveToTrash(id, summary->path);
        m_unsaved.remove(id);
        gone << id;
    }
}

void Library::list(const Run& run, const QString& path)
{
    ++m_generation;
    if (!m_positions.contains(run.id)) {
        m_positions.insert(run.id, m_contents.runs.size());
        m_contents.runs.emplaceBack();
    }
    m_contents.runs[m_positions[run.id]] = RunSummary::of(run, path);
}

void Library::replaceContents(StoreContents contents)
{
    m_contents = std::move(contents);
    m_contents.runs.removeIf([this](const RunSummary& run) { return m_unsaved.contains(run.id); });
    for (const Run& run : std::as_const(m_unsaved))
        m_contents.runs << RunSummary::of(run, {});
    publish();
}

void Library::publish()
{
    if (!std::ranges::is_sorted(std::as_const(m_contents.runs), isNewer))
        std::ranges::sort(m_contents.runs, isNewer);
    m_positions.clear();
    for (const RunSummary& run : std::as_const(m_contents.runs))
        m_positions.insert(run.id, m_positions.size());
    m_cards = Cards(m_contents.runs);
    emit changed();
}

} // namespace clgauge
