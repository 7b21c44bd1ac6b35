#pragma once

#include "core/store/library.h"
#include "ui/import/clpeakrun.h"

#include <QDialog>
#include <QThreadPool>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace clgauge {

// Measures the present driver with clpeak, so that an old clpeak log has something to be compared with. It starts
// when it is made, and adds the run to the library.
class LikeForLikeDialog : public QDialog
{
    Q_OBJECT

public:
    // Whether the baseline is a clpeak log, and clpeak is installed.
    static bool isPossible(const RunHeader& baseline);

    LikeForLikeDialog(Library& library, const Run& baseline, const Device& device, QWidget* parent = nullptr);
    ~LikeForLikeDialog() override;

    // While clpeak runs, this is Stop.
    void reject() override;

signals:
    void imported(const RunId& runId);

private:
    void showOutput(const QString& text);
    void keep(const Run& run);
    void showFailure(const QString& reason);

    Library& m_library;
    RunStore::Lock m_hold; // Tells other measurements that they have company.
    bool m_isRunning = true;
    QLabel* m_state;
    QProgressBar* m_progress;
    QPlainTextEdit* m_output;
    QPushButton* m_button;
    std::stop_source m_stop;
    QThreadPool m_worker; // Last, so that it is waited for first.
};

} // namespace clgauge
