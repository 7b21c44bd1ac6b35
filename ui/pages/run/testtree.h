#pragma once

#include "ui/pages/run/testtreemodel.h"

#include <QTreeView>

namespace clgauge {

// The tick tree. It remembers its ticks and what is open.
class TestTree : public QTreeView
{
    Q_OBJECT

public:
    explicit TestTree(const Catalog& catalog);

    TestTreeModel& tests() { return m_model; }
    // After it has changed.
    void showCatalog(const Catalog& catalog);
    void showRun(const Run& run);
    // These are not listed, since the API has no such tests.
    void setAbsent(const QSet<QString>& testIds);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void hideRows();
    void dropWhatDoesNotFit();
    void sizeColumns(const Catalog& catalog);
    void rememberExpansion();
    void restoreExpansion();

    TestTreeModel m_model;
    QSet<QString> m_absent;
    bool m_isMeasuring = false;
    bool m_hasSpread = false;
    int m_titleWidth = 0;
    int m_valueWidth = 0;
};

} // namespace clgauge
