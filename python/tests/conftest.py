import os

# Both frameworks read these when they are first imported.
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
os.environ["JAX_NUM_CPU_DEVICES"] = "2"
