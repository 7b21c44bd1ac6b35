#pragma once

#include "core/store/cards.h"
#include "core/store/runindex.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace clgauge {

// The saved runs as the window sees them. Whatever fails throws an Error that can be shown as it is.
class Library : public QObject
{
    Q_OBJECT

public:
    explicit Library(const RunStore& store = {}, QObject* parent = nullptr);
    ~Library() override;

    const RunStore& store() const { return m_store; }

    // Reads the folder on another thread. changed() follows if anything has changed, and then scanned().
    void scan();
    // For a program that never calls scan(): reads on this thread, the newest first, for about this long. Returns
    // whether that was all. What was read is cached for the next time.
    bool scanFor(std::chrono::milliseconds time);

    // Newest first. Pointers and references last until changed().
    const QList<RunSummary>& runs() const { return m_contents.runs; }
    const RunSummary* find(const RunId& runId) const;
    const QList<DamagedFile>& damagedFiles() const { return m_contents.damaged; }

    const Cards& cards() const { return m_cards; }
    CardKey cardKeyOf(const RunHeader& run) const;
    QList<RunSummary> runsOf(const CardKey& cardKey) const;

    // Whether its date needs the seconds, to tell it from a neighbour.
    bool needsSeconds(const RunHeader& run) const;

    Run load(const RunId& runId) const;
    // Saves runs from elsewhere, as RunStore::add() does, and returns the ids that they have here.
    RunId add(const Run& run);
    RunIds add(const QList<Run>& runs);
    // Lists a run that the engine has saved at `path` or, if that is empty, keeps in memory one that it could not.
    void adopt(const Run& run, const QString& path);
    void edit(const RunId& runId, const std::function<void(Run&)>& change);
    void moveToTrash(const RunIds& runIds);

signals:
    void changed();
    void scanned();

private:
    void list(const Run& run, const QString& path);
    void replaceContents(StoreContents contents);
    void publish();

    RunStore m_store;
    StoreContents m_contents;
    QHash<RunId, qsizetype> m_positions;
    Cards m_cards;
    QHash<RunId, Run> m_unsaved;
    int m_generation = 0; // Counts our own changes, which a scan that began before them must not undo.

    RunIndex m_index; // Used by the scanning thread alone.
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_scanner;
};

} // namespace clgauge
