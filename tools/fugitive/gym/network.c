/* A network of two hidden layers (bots/learned/network.py), and the diary of choices that it learns from. */

enum { MAX_INPUTS = 192, MAX_WIDTH = 128, NARROW = 32 };

typedef struct {
    int inputs, width;
    const float *weights;
} Network;
typedef struct {
    int size;
    float values[MAX_INPUTS];
} Sketch;

static void note(Sketch *sketch, float value) { sketch->values[sketch->size++] = value; }
static float chance_of(float log_odds) { return 1 / (1 + expf(-log_odds)); }

typedef float Lanes __attribute__((vector_size(16 * sizeof(float)), aligned(4)));

/* Adds each row of weights times its input, skipping the many inputs that are 0. */
static inline void add_rows(float *sums, int width, const float *in, int inputs, const float *weights) {
    Lanes lanes[MAX_WIDTH / 16];
    int live[MAX_INPUTS], count = 0;
    FOR(i, inputs) {
        live[count] = i;
        count += in[i] != 0;
    }
    FOR(j, width / 16) lanes[j] = ((Lanes *)sums)[j];
    FOR(i, count)
        FOR(j, width / 16) lanes[j] += in[live[i]] * ((const Lanes *)(weights + live[i] * width))[j];
    FOR(j, width / 16) ((Lanes *)sums)[j] = lanes[j];
}

/* A turn's sketches are much alike, so the first layer takes in only what changed since the last one. */
static struct {
    const Network *net;
    float inputs[MAX_INPUTS], sums[MAX_WIDTH];
} latest;

/* Each layer is a row of weights for each input, and then a row of biases. */
static float log_odds(const Network *net, const Sketch *sketch) {
    assert(sketch->size == net->inputs);
    const float *first = net->weights, *second = first + (net->inputs + 1) * net->width;
    const float *third = second + (net->width + 1) * NARROW;
    if (latest.net != net) {
        latest = (typeof(latest)){net};
        FOR(j, net->width) latest.sums[j] = first[net->inputs * net->width + j];
    }
    float changes[MAX_INPUTS], wide[MAX_WIDTH], narrow[NARROW], sum = third[NARROW];
    FOR(i, net->inputs) {
        changes[i] = sketch->values[i] - latest.inputs[i];
        latest.inputs[i] = sketch->values[i];
    }
    if (net->width == NARROW) add_rows(latest.sums, NARROW, changes, net->inputs, first);
    else add_rows(latest.sums, MAX_WIDTH, changes, net->inputs, first);
    FOR(j, net->width) wide[j] = MAX(0, latest.sums[j]);
    FOR(j, NARROW) narrow[j] = second[net->width * NARROW + j];
    add_rows(narrow, NARROW, wide, net->width, second);
    FOR(j, NARROW) sum += MAX(0, narrow[j]) * third[j];
    return sum;
}

typedef struct {
    int size, room;
    float *sketches, *targets;
} Diary;

typedef struct {
    Network net;
    Diary diary;
    float whim, curiosity;
    int guided;
} Learner;

static struct Entry {
    float reached, best, *target;
} entries[2][4 * LAST_ROUND];
static int written[2];

/* `reached` is the chance after a choice, and `best` the chance before it. A sketch is an example to learn.
 */
static void write_down(Diary *diary, int seat, const Sketch *sketch, float reached, float best) {
    int kept = sketch && diary->size < diary->room;
    entries[seat][written[seat]++] =
        (struct Entry){reached, best, kept ? &diary->targets[diary->size] : NULL};
    if (kept)
        memcpy(diary->sketches + diary->size++ * sketch->size, sketch->values, sketch->size * sizeof(float));
}

/* Temporal-difference targets. Each leaves out the luck and the experiments of the choices after it. */
static void close_diary(int seat, float result, float trust) {
    for (float target = result; written[seat];) {
        struct Entry entry = entries[seat][--written[seat]];
        if (entry.target) *entry.target = target;
        target = entry.best + trust * (target - entry.reached);
    }
}
