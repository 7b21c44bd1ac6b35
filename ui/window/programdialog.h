#pragma once

#include "core/engine/programs/programpass.h"

#include <QDialog>
#include <QThread>

class QCheckBox;
class QLineEdit;

namespace clgauge {

class LogView;
class TextLabel;
class Workspace;

// Adds a program, or changes or removes one. It tries the program once, and shows what that found.
class ProgramDialog : public QDialog
{
    Q_OBJECT

public:
    // The name is empty for a new one. Without a device, it cannot be tried.
    ProgramDialog(Workspace& workspace, const QString& name, std::optional<Device> device, QWidget* parent);
    ~ProgramDialog() override;

    void accept() override;

private:
    QLayout* makeFields();
    QWidget* makeButtons();
    void fill(const UserProgram& added);
    // Throws an Error.
    UserProgram entered() const;
    void tryIt();
    void showTrial();
    void pickFigure();
    void showProblem(const QString& problem);

    Workspace& m_workspace;
    QString m_oldName;
    std::optional<Device> m_device;
    std::stop_source m_stop;
    std::unique_ptr<QThread> m_thread;
    std::optional<ProgramStart> m_trial; // Of the command and folder as they stand.

    QLineEdit* m_command;
    QLineEdit* m_folder;
    QLineEdit* m_name;
    QLineEdit* m_figure;
    QCheckBox* m_lowerIsBetter;
    QLineEdit* m_sameOutput;
    QPushButton* m_try;
    QPushButton* m_add = nullptr;
    TextLabel* m_finding;
    TextLabel* m_problem;
    LogView* m_output;
};

} // namespace clgauge
