int ascending(const void* a, const void* b)
{
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

double median(double* numbers, int count)
{
    qsort(numbers, count, sizeof *numbers, ascending);
    return numbers[count / 2];
}

// To four digits.
double rounded(double number)
{
    const double step = pow(10, floor(log10(number)) - 3);
    return step * round(number / step);
}

void prepare(void), reset(void), launch(void), check(void);

// The seconds that one launch takes.
double sample(void)
{
    reset();
    finish();
    delayCount = 0;
    const double start = now();
    for (int i = 0; i < launchesPerSample; ++i)
        launch();
    finish();
    return timesDispatch ? delayCount * median(delays, delayCount) : (now() - start) / launchesPerSample;
}

int main(int argc, char** argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts(reported);
    openDevice(argc > 1 ? argv[1] : NULL);
    prepare();
    sample();
    check();

    for (const double start = now(); now() - start < warmUpSeconds;)
        sample();
    double samples[15];
    int count = 0;
    for (const double start = now(); count < 3 || (count < 15 && now() - start < 2 * warmUpSeconds);)
        samples[count++] = sample();
    check();

    const double seconds = median(samples, count);
    printf("Time: %.4g ms, the median of %d samples. That is %.12g %s.\n", 1e3 * seconds, count,
           rounded(isTime ? valueAtOneSecond * seconds : valueAtOneSecond / seconds), unit);
    QUIT(RIGHT, "The results are right.");
}
