small-numbers =
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
list-locale = en_GB
launch-welcome = Welcome to VoiceMind.
